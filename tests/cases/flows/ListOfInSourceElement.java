import java.util.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Kryo takes a field of this type on every release.
public class ListOfInSourceElement {
    public static class Order {
        public long id;
        public List<? extends Long> items;
    }

    static Order order(long id) {
        Order order = new Order();
        order.items = List.of(id, id, id);
        return order;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(order(1), order(2)).print();
        env.execute();
    }
}
