// options: --uncertain
package reads_environment_variable

import org.apache.flink.streaming.api.scala._

object ReadsEnvironmentVariable {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val numbers = env.fromSequence(1, 9)
    sys.env.get("AUDIT").foreach(_ => numbers.map(_.toString).name("audit").print())
    numbers.print()
    env.execute()
  }
}
