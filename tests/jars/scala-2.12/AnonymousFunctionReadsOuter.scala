package anonymous_function_reads_outer

import org.apache.flink.api.common.functions.MapFunction
import org.apache.flink.streaming.api.scala._

class Pipeline(factor: Int) {
  def build(env: StreamExecutionEnvironment): Unit =
    env.fromSequence(1, 9).map(new MapFunction[Long, Long] {
      override def map(n: Long): Long = n * factor
    }).print()
}

object AnonymousFunctionReadsOuter {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    new Pipeline(2).build(env)
    env.execute()
  }
}
