import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A launcher that makes its stages by name. */
public class Reflection {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  enum Mode { FAST, SLOW }

  public static class Stage {
    final String name;
    public Stage() {
      this("default");
    }
    public Stage(String name) {
      this.name = name;
    }
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    Class<?> type = Class.forName("Reflection$Stage");
    show(type.getSimpleName(), ((Stage) type.newInstance()).name,
        ((Stage) type.getDeclaredConstructor(String.class).newInstance("given")).name,
        Enum.valueOf(Mode.class, "SLOW"));

    env.execute();
  }
}
