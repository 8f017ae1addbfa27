package case_class_goes_to_kryo

import org.apache.flink.api.common.functions.MapFunction
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

case class Order(id: String, items: List[String])

class Parse extends MapFunction[String, Order] {
  override def map(line: String): Order = Order(line, Nil)
}

object CaseClassGoesToKryo {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.socketTextStream("localhost", 9000).map(new Parse).keyBy((order: Order) => order.id).reduce((a: Order, _: Order) => a).print()
    env.execute()
  }
}
