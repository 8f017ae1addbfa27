package extends_app

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

object ExtendsApp extends App {
  private val env = StreamExecutionEnvironment.getExecutionEnvironment
  private val width = "3".toIntOption.getOrElse(1)
  env.fromSequence(1, 9).filter(_ > width).setParallelism(width).print()
  env.execute()
}
