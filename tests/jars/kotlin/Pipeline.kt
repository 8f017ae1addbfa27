package pipeline

import org.apache.flink.streaming.api.datastream.DataStream
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

data class Order(var id: String = "", var cents: Long = 0)

data class Receipt(val id: String)

fun DataStream<String>.orders(): DataStream<Order> = map { Order(it, 1) }.name("parse")

fun main() {
    val env = StreamExecutionEnvironment.getExecutionEnvironment().apply { parallelism = 3 }
    env.socketTextStream("localhost", 9000).orders()
        .keyBy { it.id }
        .reduce { a, b -> a.copy(cents = a.cents + b.cents) }
        .map { Receipt(it.id) }
        .print()
    env.execute()
}
