import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** BATCH mode rejects a Kafka source with no end. */
public class KafkaIsUnbounded {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setRuntimeMode(RuntimeExecutionMode.BATCH);
    env.fromSource(KafkaSource.<String>builder()
                       .setBootstrapServers("kafka.invalid:9092")
                       .setTopics("a")
                       .setValueOnlyDeserializer(new SimpleStringSchema())
                       .build(),
           WatermarkStrategy.noWatermarks(), "kafka")
        .print();
    env.execute();
  }
}
