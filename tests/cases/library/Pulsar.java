// options: --dependency org.apache.flink:flink-connector-pulsar:4.1.0-1.18
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.pulsar.sink.PulsarSink;
import org.apache.flink.connector.pulsar.source.PulsarSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The Pulsar source and sink. */
public class Pulsar {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSource(PulsarSource.builder()
                       .setServiceUrl("pulsar://pulsar.invalid:6650")
                       .setTopics("in")
                       .setSubscriptionName("job")
                       .setDeserializationSchema(new SimpleStringSchema())
                       .build(),
           WatermarkStrategy.noWatermarks(), "pulsar")
        .sinkTo(PulsarSink.builder()
                    .setServiceUrl("pulsar://pulsar.invalid:6650")
                    .setTopics("out")
                    .setSerializationSchema(new SimpleStringSchema())
                    .build());
    env.execute();
  }
}
