import java.util.*;
import org.apache.flink.configuration.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An option is found under an older key, unless its own is there. */
public class DeprecatedKeys {
  static final ConfigOption<Integer> PLAIN = ConfigOptions.key("width").intType().defaultValue(4);
  static final ConfigOption<Integer> WIDTH = PLAIN.withDeprecatedKeys("tasks", "threads").withFallbackKeys("size");

  static int widthIn(ConfigOption<Integer> option, String... keys) {
    Configuration settings = new Configuration();
    for (String key : keys) settings.setString(key, "" + key.length() * 10);
    return settings.get(option);
  }

  public static void main(String[] args) throws Exception {
    Configuration old = Configuration.fromMap(Map.of("pipeline.operator-chaining", "false", "tasks", "1"));
    show(widthIn(WIDTH), widthIn(WIDTH, "threads"), widthIn(WIDTH, "threads", "tasks"), widthIn(WIDTH, "tasks", "size"),
        widthIn(WIDTH, "size", "width"), widthIn(PLAIN, "tasks"), old.contains(WIDTH),
        old.get(PipelineOptions.OPERATOR_CHAINING));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
