import java.io.Serializable;
import java.util.function.Predicate;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A cast or a Serializable interface makes a lambda serializable. */
public class LambdaTargetFromCast {
  interface Rule extends Predicate<Long>, Serializable {}

  static Rule above(long limit) {
    return n -> n > limit;
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    Predicate<Long> even = (Predicate<Long> & Serializable) n -> n % 2 == 0;
    Predicate<Long> large = above(3);
    env.fromSequence(1, 9).filter(n -> even.test(n) && large.test(n)).print();
    env.execute();
  }
}
