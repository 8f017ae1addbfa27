package sums_missing_field

import org.apache.flink.streaming.api.scala._

case class Reading(id: String, value: Double)

object SumsMissingField {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.fromElements(Reading("a", 1.0)).keyBy(_.id).sum("amount").print()
    env.execute()
  }
}
