import java.time.*;
import java.util.*;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Preconditions;

/** Configuration, options, tuples and checks. */
public class Settings {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    ConfigOption<Integer> shards =
        ConfigOptions.key("job.shards").intType().defaultValue(3).withDescription("Shards");
    ConfigOption<String> region = ConfigOptions.key("job.region").stringType().noDefaultValue();
    ConfigOption<Duration> timeout =
        ConfigOptions.key("job.timeout").durationType().defaultValue(Duration.ofSeconds(1));
    Configuration settings = new Configuration();
    show(settings.get(shards), settings.get(region), settings.getOptional(region).orElse("none"),
        shards.key(), shards.defaultValue());
    settings.setString("job.shards", "8");
    settings.setString("job.timeout", "2 min");
    settings.set(region, "eu");
    Configuration copy = new Configuration(settings);
    show(copy.get(shards) + 1, copy.get(timeout), copy.getString("job.region", "us"),
        copy.contains(region), copy.containsKey("other"), CoreOptions.DEFAULT_PARALLELISM.key());
    Tuple2<String, Integer> pair = Tuple2.of("a", 1);
    pair.f1 = 2;
    show(pair, pair.f0, pair.getField(1), pair.equals(new Tuple2<>("a", 2)), pair.getArity());
    try {
      Preconditions.checkArgument(pair.f1 > 5, "%s is below %s", pair.f1, 5);
    } catch (IllegalArgumentException error) {
      show(error.getMessage());
    }
    show(Preconditions.checkNotNull("kept"), Objects.toString(null, "fallback"),
        Objects.requireNonNullElse(null, "other"));
    show(Settings.class.getSimpleName(), Map.Entry.class.getName(),
        Map.Entry.class.getCanonicalName(), String.class.cast("cast"), Number.class.isInstance(1));
    System.setProperty("job.mode", "fast");
    show(System.getProperty("job.mode"));

    env.execute();
  }
}
