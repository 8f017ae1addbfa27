// options: --set pipeline.operator-chaining.enabled=true
import org.apache.flink.configuration.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Both keys end up in one configuration. */
public class NewKeyOfClusterBeatsOldKeyOfJob {
  public static void main(String[] args) throws Exception {
    Configuration settings = new Configuration();
    settings.setString("pipeline.operator-chaining", "false");
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(settings);
    DataStream<Long> numbers = env.fromSequence(1, 2);
    numbers.print();
    env.execute();
  }
}
