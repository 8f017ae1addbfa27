package erased_lambda

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment
import org.apache.flink.util.Collector

object ErasedLambda {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.socketTextStream("localhost", 9000)
      .flatMap((line: String, out: Collector[String]) => line.split(" ").foreach(out.collect))
      .print()
    env.execute()
  }
}
