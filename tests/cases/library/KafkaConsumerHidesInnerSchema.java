import java.util.Properties;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer;

/** The old Kafka consumer inherits the field for its schema, so the cleaner does not reach it. */
public class KafkaConsumerHidesInnerSchema {
  DeserializationSchema<String> schema() {
    return new SimpleStringSchema() {};
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.addSource(new FlinkKafkaConsumer<>(
                      "a", new KafkaConsumerHidesInnerSchema().schema(), new Properties()))
        .print();
    env.execute();
  }
}
