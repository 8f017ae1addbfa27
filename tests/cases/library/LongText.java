import java.util.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Loops over every character of a long text. */
public class LongText {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(Arrays.toString(values)).disableChaining();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    String text = "orders,é".repeat(5000);
    String other = text.replace('o', 'O');
    StringBuilder copy = new StringBuilder();
    int same = 0;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == other.charAt(i)) same++;
      copy.append(text.substring(i, i + 1));
    }
    int commas = 0;
    for (int i = 0; i < copy.length(); i++) {
      if (copy.charAt(i) == ',') commas++;
    }
    int found = 0;
    for (int at = text.indexOf(','); at >= 0; at = text.indexOf(',', at + 1)) found++;
    show(same, commas, found);
    env.execute();
  }
}
