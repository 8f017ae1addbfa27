import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Records, switch expressions, patterns and text blocks. */
public class ModernSyntax {
  sealed interface Sizing permits Fixed, Scaled {}

  record Fixed(int slots) implements Sizing {
    Fixed {
      if (slots < 1) slots = 1;
    }
    Fixed() { this(3); }
  }

  record Scaled(String by, double factor) implements Sizing {}

  static int slots(Sizing sizing) {
    if (!(sizing instanceof Scaled scaled)) return ((Fixed) sizing).slots();
    return switch (scaled.by()) {
      case "cpu", "io" -> (int) (4 * scaled.factor());
      default -> {
        var fallback = new Fixed();
        yield fallback.slots();
      }
    };
  }

  public static void main(String[] args) throws Exception {
    var text = """
        one \
        line
          indented\s
        """;
    show(slots(new Fixed(0)), slots(new Scaled("io", 1.5)), slots(new Scaled("ram", 2)),
        new Scaled("cpu", 2), new Fixed(3).equals(new Fixed()), text.replace('\n', '|'));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
