package when_over_sealed_class

import org.apache.flink.streaming.api.datastream.DataStream
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

sealed class Step
data class Scale(val by: Int) : Step()
data class Keep(val above: Long, val width: Int? = null) : Step()
object Shuffle : Step()

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    val steps = listOf(Scale(2), Shuffle, Keep(3, width = 2), Keep(5))
    steps.foldIndexed(env.fromSequence(1, 9) as DataStream<Long>) { index, stream, step ->
        when (step) {
            is Scale -> step.by.let { by -> stream.map { it * by }.name("scale-${index.toString().padStart(2, '0')}") }
            is Keep -> stream.filter { it > 3 }.setParallelism(step.width ?: 4)
            Shuffle -> stream.shuffle()
        }
    }.print()
    env.execute()
}
