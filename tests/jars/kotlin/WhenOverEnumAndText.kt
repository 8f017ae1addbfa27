package when_over_enum_and_text

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment
import org.apache.flink.streaming.api.functions.sink.SinkFunction

enum class Mode(val label: String) { FAST("quiet"), FAIR("loud") }

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    for (mode in Mode.entries) {
        val numbers = env.fromSequence(1, 9).name(mode.name.lowercase())
        val routed = when (mode) {
            Mode.FAST -> numbers
            Mode.FAIR -> numbers.rebalance()
        }
        when (mode.label) {
            "quiet" -> routed.addSink(object : SinkFunction<Long> {})
            else -> routed.print()
        }
    }
    env.execute()
}
