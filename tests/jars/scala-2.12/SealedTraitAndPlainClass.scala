package sealed_trait_and_plain_class

import org.apache.flink.streaming.api.scala._

sealed trait Event
case class Click(page: String) extends Event
case class Wrapper[T](content: T, weight: Int)
class Account { var owner: String = ""; var cents: Long = 0 }
class Receipt(val id: String)

object SealedTraitAndPlainClass {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val lines = env.socketTextStream("localhost", 9000)
    lines.map(line => Click(line): Event).rebalance.print()
    lines.map(_ => new Account).keyBy(_.owner).reduce((a, _) => a).print()
    lines.map(line => new Receipt(line)).print()
    lines.map(line => Wrapper(Click(line), 1)).print()
    env.execute()
  }
}
