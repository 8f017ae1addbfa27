package inner_class_ignores_outer

import org.apache.flink.api.common.functions.MapFunction
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

class Pipeline {
    inner class Twice : MapFunction<Long, Long> {
        override fun map(n: Long) = n * 2
    }

    fun build(env: StreamExecutionEnvironment) {
        env.fromSequence(1, 9).map(Twice()).print()
    }
}

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    Pipeline().build(env)
    env.execute()
}
