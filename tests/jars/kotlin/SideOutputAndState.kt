package side_output_and_state

import org.apache.flink.api.common.eventtime.WatermarkStrategy
import org.apache.flink.api.common.state.ValueStateDescriptor
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment
import org.apache.flink.streaming.api.functions.KeyedProcessFunction
import org.apache.flink.util.Collector
import org.apache.flink.util.OutputTag

class Count(private val late: OutputTag<String>) : KeyedProcessFunction<String, String, Long>() {
    private val descriptor = ValueStateDescriptor("count", Long::class.javaObjectType)

    override fun processElement(line: String, context: Context, out: Collector<Long>) {
        val count = runtimeContext.getState(descriptor).value()
        if (count == null) context.output(late, line) else out.collect(count)
    }
}

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    val late = object : OutputTag<String>("late") {}
    val counted = env.socketTextStream("localhost", 9000)
        .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps<String>().withTimestampAssigner { line, _ -> line.length.toLong() })
        .keyBy { it }
        .process(Count(late))
    counted.getSideOutput(late).print()
    counted.print()
    env.execute()
}
