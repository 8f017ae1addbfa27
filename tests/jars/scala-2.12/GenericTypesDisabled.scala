package generic_types_disabled

import org.apache.flink.streaming.api.scala._

case class Order(id: Long, token: java.util.UUID)

object GenericTypesDisabled {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.getConfig.disableGenericTypes()
    env.fromSequence(1, 9).map(n => Order(n, java.util.UUID.randomUUID())).print()
    env.execute()
  }
}
