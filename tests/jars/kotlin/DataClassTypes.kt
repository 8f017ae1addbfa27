package data_class_types

import org.apache.flink.api.common.functions.MapFunction
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

data class Mutable(var id: String = "", var isPaid: Boolean = false)
data class Immutable(val id: String = "")
class WithFields { @JvmField var count: Int? = null; lateinit var name: String }
data class Nested(var inner: WithFields = WithFields(), var tags: List<String> = emptyList())

class ToPair : MapFunction<String, Pair<String, Int>> {
    override fun map(line: String) = line to 1
}

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    val lines = env.socketTextStream("localhost", 9000)
    lines.map { Mutable(it) }.print()
    lines.map { Immutable(it) }.print()
    lines.map { WithFields() }.print()
    lines.map { Nested() }.print()
    lines.map(ToPair()).print()
    lines.map { it.toByteArray() }.print()
    env.execute()
}
