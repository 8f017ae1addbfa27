// Kryo rebuilds a collection by adding to an empty one, which an unmodifiable one refuses. The job
// starts, and fails on its first such record.
import java.util.Collections;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Order {
        private final List<Long> items;

        Order(long item) {
            items = Collections.unmodifiableList(Collections.singletonList(item));
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Order(n)).rebalance().print();
        env.execute();
    }
}
