import java.util.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Kryo takes a field of this type on every release.
public class MapEntries {
    public static class Order {
        public long id;
        public Set<? extends Map.Entry<String, Long>> items;
    }

    static Order order(long id) {
        Order order = new Order();
        order.items = new LinkedHashMap<>(Collections.singletonMap("a", id)).entrySet();
        return order;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 3).map(n -> order(n)).rebalance().print();
        env.execute();
    }
}
