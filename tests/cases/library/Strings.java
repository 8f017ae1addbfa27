import java.util.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Text that jobs take apart and put together. */
public class Strings {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    String topic = " Orders.EU-west_1 ";
    show(topic.trim(), topic.length(), topic.toUpperCase(), topic.toLowerCase().strip(),
        topic.charAt(2));
    show(topic.indexOf('.'), topic.indexOf("e", 5), topic.lastIndexOf("s"), topic.indexOf("z"),
        topic.substring(3, 7), topic.substring(8));
    show(topic.contains("EU"), topic.startsWith(" O"), topic.endsWith("1"),
        "a".equalsIgnoreCase("A"), "a".compareTo("d"), "ab".compareTo("a"), " ".isBlank());
    show(topic.replace('.', '/'), topic.replace("EU", ""), topic.replaceAll("[^a-zA-Z0-9]+", "_"),
        topic.replaceFirst("\\s", "#"), "ab".replace("", "-"));
    show((Object[]) "a, b ,c,,".split("\\s*,\\s*"));
    show((Object[]) "a,b,,".split(",", -1));
    show((Object[]) "k=v=w".split("=", 2));
    show((Object[]) "a|b.c".split("\\||\\."));
    show((Object[]) "abc".split(""));
    show("".split(",").length, ",".split(",").length, ",a".split(",").length,
        "v12".matches("v\\d+"), "v12x".matches("^v\\d+$"));
    show("订单😀x".length(), "订单😀x".substring(1, 4), "订单".hashCode(), "orders".hashCode(),
        "ab".repeat(2));
    show(String.join("-", "a", "b"), String.join("+", Arrays.asList("c", "d")),
        String.valueOf(new char[] {'e', 'f'}), String.valueOf(1.5f));
    show(String.format("%s-%03d|%-4s|%5d|%,d|%x|%S|%b|%c|%%|%2$d", "op", 7, "a", -42, 1234567L, 255,
        "up", true, 'c'));
    show(String.format("%.2f %.0f %8.3f %+d %.1f", 1.005, 2.5, Math.PI, 3, 0.25));
    StringBuilder built = new StringBuilder("a");
    built.append(1).append('c').append(2.0).append((Object) null).insert(0, "<");
    built.deleteCharAt(1).setLength(built.length() - 1);
    show(
        built, built.length(), new StringBuilder("abc").reverse(), "[" + new StringBuilder() + "]");
    show(new StringJoiner(", ", "{", "}").add("x").add("y"));
    try {
      "abc".substring(5);
    } catch (IndexOutOfBoundsException error) {
      show(error.getClass().getSimpleName());
    }

    env.execute();
  }
}
