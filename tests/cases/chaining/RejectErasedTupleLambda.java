import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A lambda's tuple has lost its type arguments, which the next call needs. */
public class RejectErasedTupleLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
                .map(n -> Tuple2.of(n, 1))
                .keyBy(pair -> pair.f0)
                .sum(1)
                .print();
        env.execute();
    }
}
