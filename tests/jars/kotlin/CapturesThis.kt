package captures_this

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

class Pricing(private val rate: Long) {
    fun run() {
        val env = StreamExecutionEnvironment.getExecutionEnvironment()
        env.fromSequence(1, 9)
            .map { it * rate }
            .print()
        env.execute()
    }
}

fun main() = Pricing(3).run()
