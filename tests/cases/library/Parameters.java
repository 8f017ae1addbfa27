// options: -- --topic orders -shards 3 --verbose --offset -5
import java.util.*;
import java.util.Collections;
import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** ParameterTool with arguments that are given. */
public class Parameters {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    ParameterTool given = ParameterTool.fromArgs(args);
    show(given.get("topic"), given.getInt("shards"), given.getLong("offset"), given.has("verbose"),
        given.get("verbose"), given.getNumberOfParameters());
    show(given.get("missing"), given.get("missing", "fallback"), given.getInt("missing", 4),
        given.getDouble("missing", 1), given.getBoolean("missing", true));
    ParameterTool merged =
        ParameterTool.fromMap(Collections.singletonMap("topic", "default")).mergeWith(given);
    show(merged.getRequired("topic"), merged.toMap().get("shards"),
        merged.getProperties().getProperty("shards"),
        merged.getConfiguration().getInteger("shards", 0));
    show(given.toMap(), merged.toMap());
    show(given.get("verbose", "fallback"), given.getBoolean("verbose", true));
    try {
      given.getRequired("missing");
    } catch (RuntimeException error) {
      show(error.getMessage());
    }
    try {
      given.getRequired("verbose");
    } catch (RuntimeException error) {
      show(error.getMessage());
    }
    try {
      ParameterTool.fromArgs(new String[] {"a", "b"});
    } catch (IllegalArgumentException error) {
      show(error.getMessage());
    }

    env.execute();
  }
}
