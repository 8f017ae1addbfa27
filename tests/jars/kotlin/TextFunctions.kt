package text_functions

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    " orders:2, refunds:3 ,".split(",").map(String::trim).filter { it.isNotBlank() }.forEach { entry ->
        val name = entry.substringBefore(':').replaceFirstChar { it.uppercase() }
        env.fromSequence(1, 9).name("%s source".format(name)).uid(name.removeSuffix("s").reversed())
            .setParallelism(entry.substringAfter(':').toInt()).print()
    }
    env.execute()
}
