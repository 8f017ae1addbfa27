package captures_variable

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    var offset = 1L
    offset += 2
    val names = listOf("a", "b") + setOf("c")
    val none = emptyMap<String, Int>()
    env.fromSequence(1, 9).map { it + offset + names.size + none.size }.print()
    env.execute()
}
