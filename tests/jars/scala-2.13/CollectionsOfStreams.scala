package collections_of_streams

import org.apache.flink.streaming.api.datastream.DataStream
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment
import scala.jdk.CollectionConverters._

object CollectionsOfStreams {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val widths = Map("a" -> 1, "b" -> 2, "c" -> 3, "d" -> 2, "e" -> 1, "f" -> 4)
    val sources = widths.toList.sorted.collect { case (name, width) if width > 1 =>
      env.fromSequence(1, 9).name(s"read $name").setParallelism(width): DataStream[java.lang.Long]
    }
    LazyList.from(1).take(2).foldLeft(sources.reduce(_.union(_))) { (stream, round) =>
      stream.filter(_ > round).name(Vector("round", round).mkString(" "))
    }.print()
    env.fromCollection(List("x", "y").asJava).print()
    env.execute()
  }
}
