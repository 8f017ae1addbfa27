package scope_functions_and_extensions

import org.apache.flink.api.common.typeinfo.TypeInformation
import org.apache.flink.streaming.api.datastream.DataStream
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

inline fun <T, reified R> DataStream<T>.step(label: String, width: Int = 2, crossinline body: (T) -> R): DataStream<R> =
    map({ body(it) }, TypeInformation.of(R::class.java)).name(label).uid(label).setParallelism(width)

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    with(env) {
        parallelism = 2
        checkpointConfig.apply { checkpointInterval = 1000 }
    }
    env.fromSequence(1, 9).step("double") { it * 2 }.also { it.print() }.step("text", width = 1) { "$it" }.run { print() }
    env.execute()
}
