package extends_app

import org.apache.flink.streaming.api.scala._

object ExtendsApp extends App {
  val env = StreamExecutionEnvironment.getExecutionEnvironment
  val factor = 3
  env.setParallelism(factor)
  env.fromSequence(1, 9).map(_ * factor).name(s"times $factor").uid("scale").filter(_ > 5).startNewChain().print()
  env.execute("app")
}
