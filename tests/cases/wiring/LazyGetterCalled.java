import lombok.Getter;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Once its getter has run, a lazy field holds its value. */
public class LazyGetterCalled {
  static class Directory {}

  static class Known implements FilterFunction<Long> {
    @Getter(lazy = true) private final Directory directory = new Directory();

    @Override
    public boolean filter(Long value) {
      return getDirectory() != null;
    }
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    Known known = new Known();
    known.getDirectory();
    DataStream<Long> numbers = env.fromSequence(1, 2);
    numbers.filter(known).print();
    env.execute();
  }
}
