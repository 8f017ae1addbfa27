package properties_and_settings

import java.util.Properties
import org.apache.flink.streaming.api.scala._
import scala.collection.JavaConverters._
import scala.concurrent.duration._

object PropertiesAndSettings {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val properties = new Properties()
    properties.setProperty("topics", "orders,refunds")
    env.enableCheckpointing(5.seconds.toMillis)
    env.setMaxParallelism(64)
    val Pattern = "(\\w)(\\w+)".r
    for (topic <- properties.asScala("topics").split(',')) {
      val name = topic match {
        case Pattern(first, rest) => first.toUpperCase + rest
        case other => other
      }
      env.fromSequence(1, 9).name(name).disableChaining().print()
    }
    env.execute()
  }
}
