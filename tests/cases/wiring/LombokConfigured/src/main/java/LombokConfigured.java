import lombok.*;
import lombok.experimental.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The nearer lombok.config wins, and an annotation wins over both. */
public class LombokConfigured {
  @Data
  static class Tuning {
    @NonFinal int mWidth = 4;
    @NonFinal boolean _strict;
    String mLabel;
  }

  @Data
  @Accessors(fluent = false, prefix = "")
  static class Limits {
    @NonFinal boolean open;
    @Getter(lazy = true) private final String text = "made " + ++count;
    @Getter(lazy = true) private final String nothing = ++count > 0 ? null : "";
  }

  static int count;

  public static void main(String[] args) throws Exception {
    Tuning tuning = new Tuning("square").width(2).strict(true);
    Limits limits = new Limits().setOpen(true);
    show(tuning.width(), tuning.strict(), tuning.label(), limits.getOpen(), count, limits.getText(), limits.getText(),
        limits.getNothing(), limits.getNothing(), count);
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
