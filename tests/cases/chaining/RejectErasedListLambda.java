import java.util.Arrays;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Any generic result is erased, not only a tuple. */
public class RejectErasedListLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
                .map(n -> Arrays.asList(n, n))
                .print();
        env.execute();
    }
}
