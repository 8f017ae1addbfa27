import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The builder of a Kafka sink cleans its serializer at once. */
public class KafkaSinkHoldsBadSchema {
  static class Client {}

  static class Schema extends SimpleStringSchema { final Client client = new Client(); }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    KafkaRecordSerializationSchema<String> records = KafkaRecordSerializationSchema.builder()
                                                         .setTopic("a")
                                                         .setValueSerializationSchema(new Schema())
                                                         .build();
    env.fromElements("a").sinkTo(KafkaSink.<String>builder()
                                     .setBootstrapServers("kafka.invalid:9092")
                                     .setRecordSerializer(records)
                                     .build());
    env.execute();
  }
}
