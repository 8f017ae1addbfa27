// options: --uncertain
// The Scala API reads a protected field of Flink's here, which no model holds.
package window_of_all_sums_by_name

import org.apache.flink.streaming.api.scala._

case class Click(page: String, at: Long)

object WindowOfAllSumsByName {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.fromElements(Click("a", 1)).countWindowAll(2).sum("at").print()
    env.execute()
  }
}
