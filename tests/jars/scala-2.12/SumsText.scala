package sums_text

import org.apache.flink.streaming.api.scala._

object SumsText {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.fromElements(("a", "b")).keyBy(_._1).sum(1).print()
    env.execute()
  }
}
