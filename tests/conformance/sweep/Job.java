import java.io.Serializable;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The job around each sample of the sweep. The job's own object does not serialize. */
public class Job {
  public static class Client implements Delayed {
    public int compareTo(Delayed other) { return this == other ? 0 : 1; }
    public long getDelay(TimeUnit unit) { return 0; }
  }

  public static class Plain extends Client implements Serializable {}

  /** Serializes only where the cleaner reaches it. */
  public class Inner extends Client implements Serializable, Comparator {
    public int compare(Object left, Object right) { return 0; }
  }

  static class Step implements MapFunction<Long, Long> {
    final Object held;

    Step(Object held) { this.held = held; }

    public Long map(Long n) { return n; }
  }

  public static void inField(Object held) {
    StreamExecutionEnvironment.getExecutionEnvironment().fromSequence(1, 9).map(new Step(held));
  }

  public static void inCapture(Object held) {
    StreamExecutionEnvironment.getExecutionEnvironment().fromSequence(1, 9).map(n -> held == null ? 0 : n);
  }

  // SAMPLES
}
