package transient_lazy_client

import org.apache.flink.api.common.functions.RichMapFunction
import org.apache.flink.streaming.api.scala._

class Client
object Shared { val client = new Client }

class Lookup extends RichMapFunction[Long, String] {
  @transient private lazy val client = new Client
  private val known = Set("a", "b") ++ Vector("c")
  override def map(id: Long): String = client.toString + known
}

object TransientLazyClient {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val names = Map(1L -> "one", 2L -> "two")
    env.fromSequence(1, 9).map(new Lookup).map(_ + Shared.client.hashCode).map(_.length.toLong).filter(names.contains _).print()
    env.execute()
  }
}
