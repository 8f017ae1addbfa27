package mutable_collections

import org.apache.flink.streaming.api.scala._
import scala.collection.mutable

object MutableCollections {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val streams = mutable.ListBuffer.empty[DataStream[String]]
    val ports = mutable.LinkedHashMap("orders" -> 9000)
    ports("refunds") = 9001
    for ((name, port) <- ports) streams += env.socketTextStream("localhost", port).name(name)
    val names = "trim, upper".split(",").map(_.trim).toList
    names.foldLeft(streams.reduce(_ union _))((stream, name) => stream.map(_.trim).name(name)).print()
    env.execute()
  }
}
