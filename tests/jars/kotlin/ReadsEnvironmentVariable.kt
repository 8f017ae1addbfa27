// options: --uncertain
package reads_environment_variable

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    val numbers = env.fromSequence(1, 9)
    System.getenv("AUDIT")?.let { numbers.map { n -> "$n" }.name("audit").print() }
    numbers.print()
    env.execute()
}
