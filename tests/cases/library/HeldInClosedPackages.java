import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** From Java 16 the cleaner cannot enter these. Before, what it blames depends on their parts. */
public class HeldInClosedPackages {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  static class Holder implements MapFunction<Long, Long> {
    final Object held;
    Holder(Object held) {
      this.held = held;
    }
    @Override
    public Long map(Long number) {
      return number;
    }
  }

  static void check(java.util.concurrent.Callable<Object> factory) throws Exception {
    Holder holder = new Holder(factory.call());
    try {
      numbers.map(holder).name("accepted").disableChaining();
    } catch (RuntimeException error) {
      show(error.getClass().getSimpleName(),
          error.getCause() == null ? "" : error.getCause().getMessage());
    }
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);
    check(() -> java.time.format.DateTimeFormatter.ISO_DATE);
    check(() -> new java.time.format.DateTimeFormatterBuilder().toFormatter());
    check(() -> java.util.stream.Collectors.toList());
    check(() -> java.security.MessageDigest.getInstance("MD5"));

    env.execute();
  }
}
