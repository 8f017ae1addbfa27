package list_holds_client

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

class Client

object ListHoldsClient {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val clients = List(new Client)
    env.fromSequence(1, 9).filter(_ > clients.size).print()
    env.execute()
  }
}
