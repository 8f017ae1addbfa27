// Kafka's records have timestamps, so nothing fails. But only a watermark ends a window.
import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        KafkaSource<String> words = KafkaSource.<String>builder()
            .setBootstrapServers("localhost:9092")
            .setTopics("words")
            .setValueOnlyDeserializer(new SimpleStringSchema())
            .build();
        env.fromSource(words, WatermarkStrategy.noWatermarks(), "Words")
            .keyBy(word -> word)
            .window(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
            .reduce((a, b) -> a + b)
            .print();
        env.execute();
    }
}
