import java.util.Arrays;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Overloads go by static types, overriding by the object's class. */
public class OverloadsAndOverrides {
  static String pick(Object value) { return "object"; }
  static String pick(String value) { return "string"; }
  static String pick(long value) { return "long"; }
  static String pick(Integer value) { return "boxed"; }
  static String pick(Shape value) { return "shape"; }
  static String pick(Square value) { return "square"; }
  static String pick(String first, Object... rest) { return "many" + rest.length; }
  static <T> String viaVariable(T value) { return pick(value); }
  static <T> T same(T value) { return value; }

  interface Named {
    default String label() { return "named " + name(); }
    String name();
    static String kind() { return "interface"; }
  }

  abstract static class Shape implements Named {
    String tag = "shape";
    private String secret() { return "base"; }
    String reveal() { return secret(); }
    public String name() { return "shape"; }
  }

  static class Square extends Shape {
    String tag = "square";
    String secret() { return "sub"; }
    @Override public String name() { return "square of " + super.name(); }
    @Override public String label() { return super.label() + "!"; }
  }

  abstract static class Step<T> {
    abstract String apply(T value);
  }

  static class Upper extends Step<String> {
    String apply(Integer value) { return "overload"; }
    @Override String apply(String value) { return value.toUpperCase(); }
  }

  public static void main(String[] args) throws Exception {
    Object text = "a";
    Shape shape = new Square();
    List<Square> squares = Arrays.asList(new Square());
    List<Shape> shapes = Arrays.asList(new Square());
    Step<String> step = new Upper();
    show(pick(text), pick("a"), pick(1), pick(Integer.valueOf(1)), pick('c'), pick(1.5), pick(shape),
        pick((Square) shape), pick(squares.get(0)), pick(shapes.get(0)), pick("a", 1, 2),
        pick("a", new Object[3]), viaVariable("a"), pick(same("a")), shape.label(), shape.reveal(),
        shape.tag, ((Square) shape).tag, Named.kind(), step.apply("x"), shape instanceof Named);
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
