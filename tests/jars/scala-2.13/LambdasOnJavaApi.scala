package lambdas_on_java_api

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

object LambdasOnJavaApi {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.socketTextStream("localhost", 9000)
      .map((line: String) => line.trim)
      .filter(_.nonEmpty)
      .keyBy((line: String) => line.take(1))
      .reduce((a: String, b: String) => a + b)
      .print()
    env.execute()
  }
}
