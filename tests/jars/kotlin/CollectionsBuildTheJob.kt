package collections_build_the_job

import org.apache.flink.streaming.api.datastream.DataStream
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    val widths = mapOf("orders" to 2, "refunds" to 4, "audits" to 0)
    widths.filterValues { it > 0 }
        .map { (name, width) -> env.fromSequence(1, 9).name("read $name").setParallelism(width) as DataStream<Long> }
        .reduce { all, one -> all.union(one) }
        .filter { it > 1 }
        .name(widths.keys.sorted().joinToString("+", prefix = "[", postfix = "]"))
        .print()
    env.execute()
}
