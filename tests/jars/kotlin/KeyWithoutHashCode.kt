package key_without_hash_code

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

class Region(var code: Int = 0)

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    env.fromSequence(1, 9).keyBy { Region() }.reduce { a, b -> a + b }.print()
    env.execute()
}
