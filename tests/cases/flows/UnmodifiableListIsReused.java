// options: --set pipeline.object-reuse=true
import java.util.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// With object reuse, a chain leaves the record alone.
public class UnmodifiableListIsReused {
    public static class Order {
        public long id;
        public List<? extends Long> items;
    }

    static Order order(long id) {
        Order order = new Order();
        order.items = Collections.unmodifiableList(new ArrayList<>(Collections.nCopies(3, id)));
        return order;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 3).map(n -> order(n)).print();
        env.execute();
    }
}
