import java.util.Properties;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer;

/** addSource cleans the old Kafka consumer with its schema. */
public class KafkaConsumerHoldsBadSchema {
  static class Client {}

  static class Schema extends SimpleStringSchema { final Client client = new Client(); }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    FlinkKafkaConsumer<String> consumer =
        new FlinkKafkaConsumer<>("a", new Schema(), new Properties());
    env.addSource(consumer).print();
    env.execute();
  }
}
