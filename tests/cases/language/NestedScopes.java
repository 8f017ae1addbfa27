import java.util.function.Supplier;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Inner and local classes reach outer objects and captured locals. */
public class NestedScopes {
  String name = "outer";

  class Inner {
    String name = "inner";
    String both() { return name + "/" + NestedScopes.this.name; }
    class Innermost {
      String all() { return both() + "/" + tail(); }
    }
  }

  class Heir extends Inner {}

  String tail() { return "tail"; }

  String run(int seed) {
    String word = "w" + seed;
    class Chain {
      String text(int depth) { return depth == 0 ? word : new Chain().text(depth - 1) + seed; }
    }
    class Longer extends Chain {}
    Supplier<Supplier<String>> nested = new Supplier<Supplier<String>>() {
      public Supplier<String> get() {
        return new Supplier<String>() {
          public String get() {
            Supplier<String> deepest = () -> word + name;
            return deepest.get();
          }
        };
      }
    };
    Supplier<Chain> factory = Longer::new;
    return factory.get().text(2) + nested.get().get() + new Inner() {}.both();
  }

  public static void main(String[] args) throws Exception {
    NestedScopes outer = new NestedScopes();
    show(outer.new Inner().new Innermost().all(), outer.new Heir().both(), outer.run(3));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
