package side_outputs_and_broadcast

import org.apache.flink.api.common.state.MapStateDescriptor
import org.apache.flink.streaming.api.functions.ProcessFunction
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction
import org.apache.flink.streaming.api.scala._
import org.apache.flink.util.Collector

class Apply extends BroadcastProcessFunction[String, String, Boolean] {
  type Base = BroadcastProcessFunction[String, String, Boolean]
  override def processElement(line: String, context: Base#ReadOnlyContext, out: Collector[Boolean]): Unit = out.collect(true)
  override def processBroadcastElement(rule: String, context: Base#Context, out: Collector[Boolean]): Unit = ()
}

object SideOutputsAndBroadcast {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val rejected = OutputTag[(String, Int)]("rejected")
    val rules = new MapStateDescriptor("rules", classOf[String], classOf[String])
    val checked = env.socketTextStream("localhost", 9000).process(new ProcessFunction[String, String] {
      override def processElement(line: String, context: ProcessFunction[String, String]#Context, out: Collector[String]): Unit =
        if (line.isEmpty) context.output(rejected, (line, 0)) else out.collect(line)
    })
    checked.getSideOutput(rejected).map(_._2).print()
    checked.connect(env.fromElements("rule").broadcast(rules)).process(new Apply).print()
    env.execute()
  }
}
