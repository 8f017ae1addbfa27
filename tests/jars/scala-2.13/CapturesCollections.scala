// options: -- first
package captures_collections

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

object CapturesCollections {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val allowed = Set(1L, 2L, 3L, 4L, 5L, 6L)
    val names = Map(1L -> List("one"), 2L -> Vector("two"))
    val limit = Option.when(args.isEmpty)(7).getOrElse(9)
    env.fromSequence(1, 9).filter(n => allowed(n) && names.contains(n) && n < limit).print()
    env.execute()
  }
}
