import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A key that the class lacks ends the program. */
public class JacksonRefusesUnknownKey {
  public static class Tuning {
    public int width;
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> numbers = env.fromSequence(1, 2);
    Tuning tuning = new ObjectMapper().readValue("{\"widht\": 2}", Tuning.class);
    numbers.print().setParallelism(tuning.width);
    env.execute();
  }
}
