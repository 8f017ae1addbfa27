import java.util.*;
import lombok.*;
import lombok.experimental.SuperBuilder;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Singular methods, defaults, and a builder that the user has begun. */
public class LombokBuilders {
  @Builder(toBuilder = true)
  @NoArgsConstructor
  @AllArgsConstructor
  static class Plan {
    @Singular List<String> steps;
    @Singular Set<String> statuses;
    @Singular Map<String, Integer> indices;
    @Singular("level") SortedSet<Integer> ladder;
    @Builder.Default int width = next();
    int plain = 7;
  }

  @Builder(setterPrefix = "with")
  static class Route {
    @Builder.Default int width = 4;
    String name;

    Route() {}

    Route(int width, String name) {
      this.width = width + 1;
      this.name = name;
    }

    static class RouteBuilder {
      private String name = "unnamed";

      RouteBuilder twice(int width) {
        return withWidth(2 * width);
      }
    }
  }

  @SuperBuilder
  static class Base {
    @Builder.Default int depth = 2;
    @Singular List<String> children;
  }

  @SuperBuilder
  static class Derived extends Base {
    int extra;
  }

  static int count;

  static int next() {
    return ++count;
  }

  @Builder(builderMethodName = "joiner", builderClassName = "Joiner")
  static String join(@Singular List<String> words, String glue) {
    return String.join(glue, words);
  }

  public static void main(String[] args) throws Exception {
    Plan.PlanBuilder builder = Plan.builder().step("a").steps(List.of("b", "c")).status("z").status("y").status("z");
    Plan first = builder.index("k", 1).level(3).level(1).width(9).build();
    Plan second = builder.clearSteps().step("d").indices(Map.of("j", 2)).build();
    Derived derived = Derived.builder().child("x").extra(5).build();
    show(first.steps, first.statuses, first.indices, first.ladder, first.plain, count, second.steps, second.indices,
        first.toBuilder().step("e").build().steps, first.steps, Plan.builder().build().width, new Plan().width,
        new Plan().plain, Plan.builder().build().indices, new Route().width, Route.builder().build().width,
        Route.builder().twice(3).build().width, Route.builder().build().name, derived.depth, derived.children,
        derived.extra, joiner().word("p").word("q").glue("-").build());
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
