package erased_lambda

import org.apache.flink.api.java.tuple.Tuple2
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    env.socketTextStream("localhost", 9000).map { Tuple2(it, 1) }.print()
    env.execute()
}
