package delegation_and_builders

import org.apache.flink.streaming.api.datastream.DataStream
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

class Settings(values: Map<String, Any>) {
    val name: String by values
    val width: Int by values
}

interface Stage {
    val label: String
    operator fun invoke(input: DataStream<Long>): SingleOutputStreamOperator<Long> = input.map { it }.name(label)
}

class Named(override val label: String) : Stage

class Isolated(private val inner: Stage) : Stage by inner {
    override fun invoke(input: DataStream<Long>): SingleOutputStreamOperator<Long> = inner(input).disableChaining()
}

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    val settings = Settings(mapOf("name" to "orders", "width" to 2))
    val stages = buildList<Stage> {
        add(Named(settings.name))
        add(Isolated(Named("enrich")))
    }
    stages.fold(env.fromSequence(1, 9) as DataStream<Long>) { stream, stage -> stage(stream) }
        .print().setParallelism(settings.width)
    env.execute()
}
