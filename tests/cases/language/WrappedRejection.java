import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A rejection that the program wraps is thrown from the wrapper's line. */
public class WrappedRejection {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    Object lock = new Object();
    try {
      env.fromSequence(1, 9).map(n -> n + lock.hashCode()).print();
    } catch (Exception e) {
      throw new IllegalStateException("could not build the job", e);
    }
    env.execute();
  }
}
