// options: --dependency org.apache.flink:flink-connector-rabbitmq:3.0.1-1.17
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.connectors.rabbitmq.RMQSink;
import org.apache.flink.streaming.connectors.rabbitmq.RMQSource;
import org.apache.flink.streaming.connectors.rabbitmq.common.RMQConnectionConfig;

/** The RabbitMQ source cannot run in parallel. */
public class RabbitMq {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    RMQConnectionConfig broker =
        new RMQConnectionConfig.Builder().setUri("amqp://rabbit.invalid").build();
    env.addSource(new RMQSource<>(broker, "in", new SimpleStringSchema()))
        .addSink(new RMQSink<>(broker, "out", new SimpleStringSchema()));
    env.execute();
  }
}
