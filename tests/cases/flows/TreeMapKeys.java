import java.util.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Kryo takes a field of this type on every release.
public class TreeMapKeys {
    public static class Order {
        public long id;
        public Set<? extends String> items;
    }

    static Order order(long id) {
        Order order = new Order();
        order.items = new TreeMap<>(Collections.singletonMap("a", id)).keySet();
        return order;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 3).map(n -> order(n)).rebalance().print();
        env.execute();
    }
}
