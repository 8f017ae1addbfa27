package joins_and_connects

import java.time.Duration
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows

object JoinsAndConnects {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val orders = env.fromElements((1L, "book"))
    val payments = env.fromElements((1L, 9.5))
    orders.join(payments).where(_._1).equalTo(_._1)
      .window(TumblingProcessingTimeWindows.of(Duration.ofSeconds(5)))
      .apply((order, payment) => (order._2, payment._2))
      .print()
    orders.connect(payments).keyBy(_._1, _._1).map(_._2, _._2.toString).print()
    orders.coGroup(payments).where(_._1).equalTo(_._1)
      .window(TumblingProcessingTimeWindows.of(Duration.ofSeconds(5)))
      .apply((left, right) => left.size + right.size)
      .print()
    env.execute()
  }
}
