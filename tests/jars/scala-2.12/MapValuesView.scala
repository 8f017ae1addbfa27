package map_values_view

import org.apache.flink.streaming.api.scala._

object MapValuesView {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val prices = Map("book" -> 9).mapValues(_ * 100)
    env.fromElements("book").map(prices(_)).print()
    env.execute()
  }
}
