package object_as_function

import org.apache.flink.api.common.functions.MapFunction
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

object Twice : MapFunction<Long, Long> {
    override fun map(n: Long) = n * Rules.FACTOR
}

class Rules {
    companion object {
        const val FACTOR = 2
        @JvmStatic fun isSmall(n: Long) = n < 5
    }
}

fun describe(n: Long) = "n=$n"

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    env.fromSequence(1, 9).map(Twice).filter(Rules::isSmall).map(::describe).print()
    env.execute()
}
