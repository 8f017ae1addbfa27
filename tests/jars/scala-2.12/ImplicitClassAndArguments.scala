// options: -- --width 2 --label the-increment
package implicit_class_and_arguments

import org.apache.flink.api.java.utils.ParameterTool
import org.apache.flink.streaming.api.scala._
import scala.util.Try

object ImplicitClassAndArguments {
  implicit class Labels[T](private val stream: DataStream[T]) extends AnyVal {
    def labelled(label: String): DataStream[T] = stream.name(label).uid(label.stripPrefix("the-"))
  }

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val parameters = ParameterTool.fromArgs(args)
    val width = Try(parameters.getRequired("width").toInt).getOrElse(1)
    env.fromSequence(1, 9).map(_ + 1).labelled(parameters.get("label")).setParallelism(width).print()
    env.execute()
  }
}
