import java.text.MessageFormat;
import java.util.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Names and uids that MessageFormat puts together. */
public class MessageFormats {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(Arrays.toString(values)).disableChaining();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    show(MessageFormat.format("{0}-v{1}-{0}", "parse", 2), MessageFormat.format("{1} {2}}", "a", null));
    show(MessageFormat.format("it''s '{0}' '{''}' {0} don't {0}", 'x'));
    show(MessageFormat.format("{0} {1} {2} {3}", 1234567, -1000L, (short) 999, true));
    show(MessageFormat.format("{0} {1} {2} {3} {4}", 0.5, 1234.56789, 2.0, 0.0625, 0.1f));
    show(MessageFormat.format("{0,number,#} {0,number} {0,number,integer} {1,number,000}", 9092, 7));
    show(MessageFormat.format("{0,number,integer} {1,number,0.00} {1,number,0.0#} {2,number,#}", 2.5, 3, 0));
    show(MessageFormat.format("{0}/{1}", new Object[] {List.of(1000), new StringBuilder("b")}));
    MessageFormat uid = new MessageFormat("{0}.{1}");
    show(uid.format(new Object[] {"orders", 1}));
    uid.applyPattern("{1}:{0}");
    show(uid.format(new String[] {"orders", "eu"}));
    env.execute();
  }
}
