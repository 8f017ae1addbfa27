import org.apache.flink.api.common.serialization.SerializationSchema;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaProducer;

/** The old Kafka producer cleans its schema. */
public class KafkaProducerCleansInnerSchema {
  SerializationSchema<String> schema() {
    return new SimpleStringSchema() {};
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromElements("a").addSink(new FlinkKafkaProducer<>(
        "kafka.invalid:9092", "a", new KafkaProducerCleansInnerSchema().schema()));
    env.execute();
  }
}
