import org.apache.flink.api.common.serialization.SerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An inner class that does not read its outer object survives in a Kafka sink. */
public class KafkaSinkCleansInnerSchema {
  KafkaSink<String> sink() {
    SerializationSchema<String> values = new SerializationSchema<String>() {
      @Override
      public byte[] serialize(String value) {
        return value.getBytes();
      }
    };
    return KafkaSink.<String>builder()
        .setBootstrapServers("kafka.invalid:9092")
        .setRecordSerializer(KafkaRecordSerializationSchema.builder()
                                 .setTopic("a")
                                 .setValueSerializationSchema(values)
                                 .build())
        .build();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromElements("a").sinkTo(new KafkaSinkCleansInnerSchema().sink());
    env.execute();
  }
}
