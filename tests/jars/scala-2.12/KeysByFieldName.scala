package keys_by_field_name

import org.apache.flink.streaming.api.scala._

case class Place(city: String, floor: Int)
case class Reading(id: String, place: Place, value: Double)

object KeysByFieldName {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val readings = env.fromElements(Reading("a", Place("x", 1), 1.0), Reading("b", Place("y", 2), 2.0))
    readings.keyBy("place.city").max("value").print()
    readings.keyBy(0).sum("place.floor").print()
    readings.keyBy(r => (r.id, r.place)).minBy(2).print()
    env.execute()
  }
}
