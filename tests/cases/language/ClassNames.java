import java.util.ArrayList;
import java.util.function.Supplier;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The names that javac gives to local and anonymous classes. */
public class ClassNames {
  static class Probe {
    String names = "";
    Probe() {}
    Probe(Object first, Object second) { with(first, second); }
    Probe with(Object... seen) {
      for (Object each : seen) names += each.getClass().getName() + " ";
      return this;
    }
  }

  static Object field = new Object() {};

  static <T> T same(T value) { return value; }

  public static void main(String[] args) throws Exception {
    class Local {}
    Supplier<Object> inLambda = () -> new Object() {};
    Probe chain = new Probe().with(new Object() {}).with(same(new Object() {}), new Object() {})
        .with((new Object() {}), args == null ? null : new Object() {});
    Probe anonymous = new Probe(same(new Object() {}), new Object() {}) {
      { with(this, new Object() {}); }
    };
    Probe generic = new Probe().with(new ArrayList<>() {}, ClassNames.<Object>same(new Object() {}));
    show(chain.names, anonymous.names, generic.names, new Probe().with(field, new Local(), inLambda.get(), other()).names);
  }

  static Object other() {
    class Local {}
    return new Local();
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
