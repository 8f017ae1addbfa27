// options: --dependency org.apache.flink:flink-connector-kinesis:1.16.3
import java.util.Properties;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.connectors.kinesis.FlinkKinesisConsumer;
import org.apache.flink.streaming.connectors.kinesis.FlinkKinesisProducer;

/** The Kinesis consumer and producer of the older API. */
public class Kinesis {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    Properties settings = new Properties();
    settings.setProperty("aws.region", "eu-west-1");
    FlinkKinesisProducer<String> producer =
        new FlinkKinesisProducer<>(new SimpleStringSchema(), settings);
    producer.setDefaultStream("out");
    env.addSource(new FlinkKinesisConsumer<>("in", new SimpleStringSchema(), settings))
        .addSink(producer);
    env.execute();
  }
}
