package event_time_windows

import java.time.Duration
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner
import org.apache.flink.api.common.eventtime.WatermarkStrategy
import org.apache.flink.api.common.functions.AggregateFunction
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.scala.function.{ProcessWindowFunction, WindowFunction}
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows
import org.apache.flink.streaming.api.windowing.windows.TimeWindow
import org.apache.flink.util.Collector

case class Click(page: String, at: Long)

class Count extends AggregateFunction[Click, Long, Long] {
  override def createAccumulator(): Long = 0
  override def add(click: Click, count: Long): Long = count + 1
  override def getResult(count: Long): Long = count
  override def merge(a: Long, b: Long): Long = a + b
}

class Report extends WindowFunction[Long, (String, Long), String, TimeWindow] {
  override def apply(page: String, window: TimeWindow, counts: Iterable[Long], out: Collector[(String, Long)]): Unit =
    out.collect((page, counts.head))
}

object EventTimeWindows {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val strategy = WatermarkStrategy.forBoundedOutOfOrderness[Click](Duration.ofSeconds(1))
      .withTimestampAssigner(new SerializableTimestampAssigner[Click] {
        override def extractTimestamp(click: Click, previous: Long): Long = click.at
      })
    val clicks = env.fromCollection(Seq(Click("a", 1))).assignTimestampsAndWatermarks(strategy)
    val windows = clicks.keyBy(_.page).window(TumblingEventTimeWindows.of(Duration.ofSeconds(5)))
    windows.aggregate(new Count, new Report).print()
    windows.process(new ProcessWindowFunction[Click, Int, String, TimeWindow] {
      override def process(page: String, context: Context, all: Iterable[Click], out: Collector[Int]): Unit =
        out.collect(all.size)
    }).print()
    env.execute()
  }
}
