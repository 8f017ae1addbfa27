import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A lambda in a list takes the list's element type, which is not Serializable. */
public class LambdaTargetFromList {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    List<Predicate<Long>> rules = new ArrayList<>();
    rules.add(n -> n > 2);
    env.fromSequence(1, 9).filter(n -> rules.get(0).test(n)).print();
    env.execute();
  }
}
