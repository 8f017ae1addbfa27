import java.time.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Boxes, Math, durations and the exceptions that they throw. */
public class Numbers {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    show(Integer.parseInt("-12"), Long.valueOf("9000000000"), Double.parseDouble("1e3"),
        Boolean.parseBoolean("TRUE"), Boolean.valueOf("no"));
    show(Integer.MAX_VALUE, Long.MIN_VALUE, Double.MAX_VALUE, Short.MAX_VALUE, Boolean.TRUE,
        Integer.toHexString(-1), Long.toString(5));
    show(Math.max(2, 3L), Math.min(2, 1.5), Math.abs(-4), Math.floorMod(-7, 3),
        Math.floorDiv(-7, 2), Math.round(2.5), Math.ceil(7 / 2.0), (int) Math.pow(2, 5));
    show(Integer.valueOf(3).equals(3), Long.valueOf(3).equals(3), Integer.compare(1, 2),
        Double.valueOf(2.9).intValue(), Integer.sum(1, 2), Long.hashCode(1L << 40));
    show(Character.isDigit('4'), Character.toUpperCase('q'));
    try {
      Integer.parseInt("4x");
    } catch (NumberFormatException error) {
      show(error.getMessage());
    }
    try {
      Integer.parseInt("3000000000");
    } catch (IllegalArgumentException error) {
      show(error);
    }
    show(Duration.ofSeconds(90), Duration.ofMillis(1500), Duration.ofDays(1), Duration.ZERO,
        Duration.ofMinutes(5).toMillis(), Duration.parse("PT1H30M").toMinutes());
    show(Duration.ofSeconds(10).multipliedBy(3).plusMillis(20),
        Duration.ofHours(1).dividedBy(4).getSeconds(),
        Duration.ofSeconds(1).equals(Duration.ofMillis(1000)));
    show(TimeUnit.MINUTES.toSeconds(2), TimeUnit.SECONDS.convert(3, TimeUnit.HOURS),
        TimeUnit.valueOf("DAYS").ordinal(), TimeUnit.values().length);
    AtomicInteger counter = new AtomicInteger();
    show(counter.incrementAndGet(), counter.getAndAdd(5), counter.get(),
        new AtomicLong(3).decrementAndGet(), counter);

    env.execute();
  }
}
