package captures_this

import org.apache.flink.streaming.api.scala._

class Pricing(rate: Long) {
  def run(): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.fromSequence(1, 9)
      .map(_ * rate)
      .print()
    env.execute()
  }
}

object CapturesThis {
  def main(args: Array[String]): Unit = new Pricing(3).run()
}
