package state_and_async

import java.util.concurrent.TimeUnit
import org.apache.flink.streaming.api.functions.source.SourceFunction
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.scala.async.ResultFuture

object StateAndAsync {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val counts = env.socketTextStream("localhost", 9000).keyBy(word => word)
      .mapWithState[(String, Int), Int]((word, seen) => ((word, seen.getOrElse(0)), Some(seen.getOrElse(0) + 1)))
    AsyncDataStream.unorderedWait(counts, 1, TimeUnit.SECONDS, 10) {
      (count: (String, Int), result: ResultFuture[String]) => result.complete(Seq(count._1))
    }.addSink(line => println(line))
    env.addSource((context: SourceFunction.SourceContext[Long]) => context.collect(1L)).countWindowAll(5).reduce(_ + _).print()
    env.execute()
  }
}
