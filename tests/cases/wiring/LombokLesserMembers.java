import java.util.*;
import lombok.*;
import lombok.experimental.StandardException;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The annotations that jobs use less often. */
public class LombokLesserMembers {
  @StandardException
  static class BadLayout extends RuntimeException {}

  @Getter
  static class Route {
    final String from;
    final int width;

    @Builder
    Route(@NonNull String from, int lanes) {
      this.from = from;
      this.width = lanes * 2;
    }
  }

  @Value(staticConstructor = "of")
  static class Pair<A> {
    A left;
    @With int right;
  }

  @SneakyThrows
  @Synchronized
  static String label() {
    val parts = new ArrayList<String>();
    parts.add("a");
    return String.join("-", parts);
  }

  static String refusal() {
    try {
      return Route.builder().build().getFrom();
    } catch (NullPointerException missing) {
      return missing.getMessage();
    }
  }

  @Data
  static class Target {
    @NonNull String topic;
  }

  static String refusalOfSetter() {
    Target target = new Target("out");
    try {
      target.setTopic(null);
    } catch (NullPointerException missing) {
      return target.getTopic();
    }
    return "taken";
  }

  public static void main(String[] args) throws Exception {
    show(new BadLayout("odd").getMessage(), label(), refusal(), refusalOfSetter(),
        Route.builder().from("in").lanes(2).build().getWidth(), Pair.of("x", 1).withRight(2));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
