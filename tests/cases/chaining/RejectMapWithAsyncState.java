import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A map has no async-state variant, which 2.0 overlooks. */
public class RejectMapWithAsyncState {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> n % 2).enableAsyncState().map(n -> n + 1).print();
        env.execute();
    }
}
