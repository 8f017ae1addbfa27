package function_holds_client

import org.apache.flink.api.common.functions.RichMapFunction
import org.apache.flink.streaming.api.scala._

class Client
case class Settings(host: String, clients: List[Client])

class Lookup(settings: Settings) extends RichMapFunction[Long, String] {
  override def map(id: Long): String = settings.host
}

object FunctionHoldsClient {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.fromSequence(1, 9).map(new Lookup(Settings("db", List(new Client)))).print()
    env.execute()
  }
}
