import java.util.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Only the copy goes into the record.
public class UnmodifiableListIsCopiedFirst {
    public static class Order {
        public long id;
        public List<? extends Long> items;
    }

    static Order order(long id) {
        Order order = new Order();
        order.items = new ArrayList<>(Collections.unmodifiableList(new ArrayList<>(Collections.nCopies(3, id))));
        return order;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 3).map(n -> order(n)).rebalance().print();
        env.execute();
    }
}
