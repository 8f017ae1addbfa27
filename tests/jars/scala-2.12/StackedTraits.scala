package stacked_traits

import org.apache.flink.streaming.api.scala._

trait Job {
  lazy val env: StreamExecutionEnvironment = StreamExecutionEnvironment.getExecutionEnvironment
  def build(input: DataStream[Long]): DataStream[Long] = input
  def main(args: Array[String]): Unit = {
    build(env.fromSequence(1, 9)).print()
    env.execute(getClass.getSimpleName)
  }
}

trait Doubling extends Job {
  override def build(input: DataStream[Long]): DataStream[Long] = super.build(input).map(_ * 2).name("double")
}

trait Isolated extends Job {
  val group = "heavy"
  override def build(input: DataStream[Long]): DataStream[Long] =
    super.build(input).filter(_ > 0).slotSharingGroup(group)
}

object StackedTraits extends Doubling with Isolated
