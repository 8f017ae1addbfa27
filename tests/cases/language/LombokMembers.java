import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

import lombok.*;
import lombok.experimental.Accessors;
import lombok.extern.slf4j.Slf4j;

/** What Lombok writes. */
@Slf4j
public class LombokMembers {
  @Builder(toBuilder = true)
  @Getter
  static class Tuning {
    private int width;
    private String name = "ignored";
    @Builder.Default private int depth = 3;
    private boolean enabled;
    @Singular private List<String> topics;
  }

  @Data
  @Accessors(chain = true)
  static class Route {
    private final String from;
    private String to = "sink";
  }

  @Value(staticConstructor = "of")
  static class Pair {
    int left;
    @With int right;
  }

  @RequiredArgsConstructor
  @AllArgsConstructor
  static class Limits {
    @NonNull String unit;
    @Getter @Setter long most = 10;
  }

  static class Window {
    final long millis;

    @Builder
    Window(int seconds, int minutes) {
      millis = 1000L * (seconds + 60 * minutes);
    }
  }

  public static void main(String[] args) throws Exception {
    log.info("starting");
    val tuning = Tuning.builder().width(2).enabled(true).topic("a").topic("b").build();
    Tuning.TuningBuilder again = tuning.toBuilder();
    show(tuning.getWidth(), tuning.getName(), tuning.getDepth(), tuning.isEnabled(), tuning.getTopics().size(),
        again.depth(5).build().getDepth(), new Route("a").setTo("b"), Pair.of(1, 2).withRight(3).getRight(),
        new Limits("ms").getMost(), new Limits("ms", 4).getMost(),
        Window.builder().minutes(2).build().millis);
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
