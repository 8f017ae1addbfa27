package captures_kotlin_lambda

import org.apache.flink.api.common.functions.MapFunction
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

class Apply(private val body: (Long) -> Long) : MapFunction<Long, Long> {
    override fun map(n: Long) = body(n)
}

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    val double: (Long) -> Long = { it * 2 }
    env.fromSequence(1, 9).map(Apply(double)).print()
    env.execute()
}
