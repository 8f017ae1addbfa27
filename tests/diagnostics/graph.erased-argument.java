// A key selector, a join function or a CEP select function must show its result type at the call,
// and a lambda's generics are erased. Pass a TypeInformation to the call, or use a class.
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> Tuple2.of(n % 2, n % 3)).print();
        env.execute();
    }
}
