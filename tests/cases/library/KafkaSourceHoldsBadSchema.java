import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Nothing cleans a FLIP-27 source, so its schema fails when the graph is built. */
public class KafkaSourceHoldsBadSchema {
  static class Client {}

  static class Schema extends SimpleStringSchema { final Client client = new Client(); }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSource(KafkaSource.<String>builder()
                       .setBootstrapServers("kafka.invalid:9092")
                       .setTopics("a")
                       .setValueOnlyDeserializer(new Schema())
                       .build(),
           WatermarkStrategy.noWatermarks(), "kafka")
        .print();
    env.execute();
  }
}
