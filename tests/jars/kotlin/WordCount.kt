package word_count

import java.time.Duration
import org.apache.flink.api.common.typeinfo.Types
import org.apache.flink.api.java.tuple.Tuple2
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows
import org.apache.flink.util.Collector

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    env.socketTextStream("localhost", 9000)
        .flatMap { line, out: Collector<Tuple2<String, Int>> -> line.split(" ").forEach { out.collect(Tuple2(it, 1)) } }
        .returns(Types.TUPLE(Types.STRING, Types.INT))
        .keyBy { it.f0 }
        .window(TumblingProcessingTimeWindows.of(Duration.ofSeconds(5)))
        .sum(1)
        .print()
    env.execute()
}
