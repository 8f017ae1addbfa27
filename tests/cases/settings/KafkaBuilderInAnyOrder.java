import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The last word on boundedness counts, and so does the last deserializer. */
public class KafkaBuilderInAnyOrder {
  static class Broken extends SimpleStringSchema {
    final Object lock = new Object();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setRuntimeMode(RuntimeExecutionMode.BATCH);
    KafkaSource<String> source = KafkaSource.<String>builder()
        .setUnbounded(OffsetsInitializer.latest())
        .setDeserializer(KafkaRecordDeserializationSchema.valueOnly(new Broken()))
        .setBounded(OffsetsInitializer.latest())
        .setValueOnlyDeserializer(new SimpleStringSchema())
        .setTopics("orders")
        .setBootstrapServers("localhost:9092")
        .build();
    DataStream<String> lines = env.fromSource(source, WatermarkStrategy.noWatermarks(), "orders");
    lines.print();
    env.execute();
  }
}
