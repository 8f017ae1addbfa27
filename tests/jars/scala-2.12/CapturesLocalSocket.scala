package captures_local_socket

import java.net.Socket
import org.apache.flink.streaming.api.scala._

object CapturesLocalSocket {
  def main(args: Array[String]): Unit = {
    val env = StreamExecutionEnvironment.getExecutionEnvironment
    val socket = new Socket()
    env.fromSequence(1, 9).map(_ + socket.getPort).print()
    env.execute()
  }
}
