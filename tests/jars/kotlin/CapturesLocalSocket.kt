package captures_local_socket

import java.net.Socket
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment

fun main(args: Array<String>) {
    val env = StreamExecutionEnvironment.getExecutionEnvironment()
    val socket = Socket()
    env.fromSequence(1, 9).map { it + socket.port }.print()
    env.execute()
}
