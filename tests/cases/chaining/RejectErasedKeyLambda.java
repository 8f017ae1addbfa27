import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A key selector's tuple has lost its type arguments. */
public class RejectErasedKeyLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
                .keyBy(n -> Tuple2.of(n, n))
                .print();
        env.execute();
    }
}
