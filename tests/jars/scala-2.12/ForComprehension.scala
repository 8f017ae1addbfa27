package for_comprehension

import org.apache.flink.streaming.api.scala._

object ForComprehension {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val widths = Map("eu" -> 2, "us" -> 3, "asia" -> 1, "africa" -> 1, "oceania" -> 2)
    val source = env.fromSequence(1, 9)
    for {
      (region, width) <- widths.toSeq.sortBy(_._1)
      copy <- 1 to width if copy % 2 == 1
    } source.filter(_ % width == 0).name(List(region.capitalize, copy).mkString("#")).setParallelism(width).print()
    env.execute()
  }
}
