import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Kafka with an end, files that are read once and generated data are all bounded. */
public class BoundedSourcesInBatch {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setRuntimeMode(RuntimeExecutionMode.BATCH);
    env.fromSource(KafkaSource.<String>builder()
                       .setBootstrapServers("kafka.invalid:9092")
                       .setTopics("a")
                       .setValueOnlyDeserializer(new SimpleStringSchema())
                       .setBounded(OffsetsInitializer.latest())
                       .build(),
           WatermarkStrategy.noWatermarks(), "kafka")
        .print();
    env.fromSource(
           FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path("file:///data"))
               .build(),
           WatermarkStrategy.noWatermarks(), "files")
        .print();
    env.fromSource(new DataGeneratorSource<>(index -> "row " + index, 10, Types.STRING),
           WatermarkStrategy.noWatermarks(), "rows")
        .print();
    env.execute();
  }
}
