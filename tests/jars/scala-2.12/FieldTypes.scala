package field_types

import org.apache.flink.streaming.api.scala._

object Colour extends Enumeration { val Red, Green = Value }
case class Item(name: String)
case class Basket(names: Seq[String], note: Option[Item], tags: Set[Long], counts: Array[Int], words: Array[String])

object FieldTypes {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val lines = env.socketTextStream("localhost", 9000)
    lines.map(line => Option(line)).print()
    lines.map(line => List(line.length)).print()
    lines.map(line => Map(line -> 1L)).print()
    lines.map(line => Basket(Seq(line), None, Set.empty, Array(1), Array(line))).print()
    lines.map(line => if (line.isEmpty) Left(0): Either[Int, String] else Right(line)).print()
    lines.map(line => scala.util.Try(line.toInt)).print()
    lines.map(line => BigDecimal(line)).print()
    lines.map(_ => Colour.Red).print()
    lines.map(line => Array(Item(line))).print()
    lines.map(_ => ()).print()
    env.execute()
  }
}
