package lazy_field

import java.net.Socket
import org.apache.flink.api.common.functions.RichMapFunction
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

class Client

class Skipped : RichMapFunction<Long, Long>() {
    @delegate:Transient private val client by lazy { Client() }
    @Transient private lateinit var socket: Socket
    override fun map(n: Long) = n + client.hashCode()
}

class Eager : RichMapFunction<Long, Long>() {
    private val client by lazy { Client() }
    override fun map(n: Long) = n + client.hashCode()
}

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    env.fromSequence(1, 9).map(Skipped()).map(Eager()).print()
    env.execute()
}
