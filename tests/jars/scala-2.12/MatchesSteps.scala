package matches_steps

import org.apache.flink.streaming.api.scala._

sealed trait Step
case class Scale(by: Int) extends Step
case class Keep(above: Long, width: Option[Int] = None) extends Step
case object Shuffle extends Step

object MatchesSteps {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val steps: Seq[Step] = Vector(Scale(2), Shuffle, Keep(above = 3, width = Some(2)), Keep(5))
    steps.zipWithIndex.foldLeft(env.fromSequence(1, 9)) {
      case (stream, (Scale(by), index)) => stream.map(_ * by).name(f"scale-$index%02d")
      case (stream, (Shuffle, _)) => stream.shuffle
      case (stream, (Keep(above, width), _)) => stream.filter(_ > above).setParallelism(width.getOrElse(4))
    }.print()
    env.execute()
  }
}
