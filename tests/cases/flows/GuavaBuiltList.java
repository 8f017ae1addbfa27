import com.google.common.collect.ImmutableList;
import java.util.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Kryo takes a field of this type on every release.
public class GuavaBuiltList {
    public static class Order {
        public long id;
        public Collection<? extends Long> items;
    }

    static Order order(long id) {
        Order order = new Order();
        order.items = ImmutableList.<Long>builder().add(id).build();
        return order;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 3).map(n -> order(n)).rebalance().print();
        env.execute();
    }
}
