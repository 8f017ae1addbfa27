package returns_from_closure

import org.apache.flink.streaming.api.scala._

object ReturnsFromClosure {
  def build(env: StreamExecutionEnvironment): Unit =
    env.fromSequence(1, 9).map { n => if (n < 0) return; n }.print()

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    build(env)
    env.execute()
  }
}
