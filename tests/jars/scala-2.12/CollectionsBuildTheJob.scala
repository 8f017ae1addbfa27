package collections_build_the_job

import org.apache.flink.streaming.api.scala._

object CollectionsBuildTheJob {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val widths = List("orders" -> 2, "refunds" -> 4)
    val streams = for ((topic, width) <- widths) yield env.fromSequence(1, 9).name(s"read $topic").map(_ + 1).setParallelism(width)
    streams.reduce(_ union _).filter(_ > 2).print()
    env.execute()
  }
}
