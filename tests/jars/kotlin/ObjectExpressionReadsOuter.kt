package object_expression_reads_outer

import org.apache.flink.api.common.functions.MapFunction
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

class Pipeline(private val factor: Int) {
    fun build(env: StreamExecutionEnvironment) {
        env.fromSequence(1, 9).map(object : MapFunction<Long, Long> {
            override fun map(n: Long) = n * factor
        }).print()
    }
}

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    Pipeline(2).build(env)
    env.execute()
}
