package word_count

import java.time.Duration
import org.apache.flink.streaming.api.scala._
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows

object WordCount {
  case class Count(word: String, times: Int)

  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    env.socketTextStream("localhost", 9000)
      .flatMap(_.split("\\W+"))
      .map(Count(_, 1))
      .keyBy(_.word)
      .window(TumblingProcessingTimeWindows.of(Duration.ofSeconds(5)))
      .reduce((a, b) => Count(a.word, a.times + b.times))
      .print()
    env.execute("word count")
  }
}
