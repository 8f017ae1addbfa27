import lombok.extern.java.Log;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A logger that is not static travels with the function. */
public class LombokLoggerOfEachObject {
  @Log
  static class Noted implements MapFunction<Long, Long> {
    @Override
    public Long map(Long value) {
      journal.info("seen");
      return value;
    }
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> numbers = env.fromSequence(1, 2);
    numbers.map(new Noted()).print();
    env.execute();
  }
}
