package array_key

import org.apache.flink.streaming.api.scala._

object ArrayKey {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.fromElements(("a", 1)).keyBy(_._1.getBytes).sum(1).print()
    env.execute()
  }
}
