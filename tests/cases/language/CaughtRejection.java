import org.apache.flink.api.common.InvalidProgramException;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A Flink exception that the program catches follows Java's rules. */
public class CaughtRejection {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> numbers = env.fromSequence(1, 9);
    Object lock = new Object();
    try {
      numbers = numbers.map(n -> n + lock.hashCode()).name("rejected");
    } catch (InvalidProgramException e) {
      numbers = numbers.map(n -> n + 1).name("fallback");
    }
    numbers.print();
    env.execute();
  }
}
