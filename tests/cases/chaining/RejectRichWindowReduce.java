import org.apache.flink.api.common.functions.RichReduceFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A window keeps its reduce function in state, where a rich one cannot live. */
public class RejectRichWindowReduce {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> n % 2).countWindow(3).reduce(new Sum()).print();
        env.execute();
    }

    static class Sum extends RichReduceFunction<Long> {
        public Long reduce(Long a, Long b) { return a + b; }
    }
}
