import java.time.Duration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.ProcessJoinFunction;
import org.apache.flink.util.Collector;

/** With async state, the interval join has another name. */
public class AsyncStateIntervalJoin {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> n).enableAsyncState()
                .intervalJoin(env.fromSequence(1, 9).keyBy(n -> n))
                .between(Duration.ZERO, Duration.ofSeconds(1))
                .process(new Near())
                .print();
        env.execute();
    }

    static class Near extends ProcessJoinFunction<Long, Long, Long> {
        public void processElement(Long a, Long b, Context context, Collector<Long> out) {}
    }
}
