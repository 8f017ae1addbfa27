package reified_type_hint

import org.apache.flink.api.common.typeinfo.TypeHint
import org.apache.flink.api.common.typeinfo.TypeInformation
import org.apache.flink.api.java.tuple.Tuple2
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

inline fun <reified T> typeOf(): TypeInformation<T> = TypeInformation.of(object : TypeHint<T>() {})

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    env.socketTextStream("localhost", 9000).map { Tuple2(it, listOf(1L)) }.returns(typeOf()).rebalance().print()
    env.execute()
}
