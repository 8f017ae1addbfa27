package sequences_and_ranges

import org.apache.flink.streaming.api.datastream.DataStream
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    var stream: DataStream<Long> = env.fromSequence(1, 9)
    generateSequence(1) { it * 2 }.takeWhile { it < 8 }.forEach { width ->
        stream = stream.map { it + width }.setParallelism(width)
    }
    for (round in 6 downTo 1 step 3) stream = stream.filter { it > round }.uid("round-$round")
    repeat(2) { stream.print() }
    env.execute()
}
