// options: -- --width 3
package arguments_and_checks

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    val options = args.toList().chunked(2).associate { (key, value) -> key.removePrefix("--") to value }
    val width = options["width"]?.toIntOrNull() ?: 1
    require(width in 1..8) { "width is $width" }
    val label = runCatching { options.getValue("label") }.getOrDefault("plain")
    env.fromSequence(1, 9).map { it + 1 }.name(label).setParallelism(width).print()
    env.execute()
}
