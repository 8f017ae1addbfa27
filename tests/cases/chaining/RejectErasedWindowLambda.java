import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.util.Collector;

/** A window function as a lambda hides its Collector's type. */
public class RejectErasedWindowLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> n % 2)
                .countWindow(3)
                .apply((Long key, GlobalWindow window, Iterable<Long> all, Collector<Long> out) -> out.collect(key))
                .print();
        env.execute();
    }
}
