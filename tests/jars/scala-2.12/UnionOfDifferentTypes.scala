package union_of_different_types

import org.apache.flink.streaming.api.scala._

object UnionOfDifferentTypes {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val words = env.fromElements(("a", 1)).asInstanceOf[DataStream[Any]]
    words.union(env.fromElements(("a", 1L)).asInstanceOf[DataStream[Any]]).print()
    env.execute()
  }
}
