import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ListInPojo {
    public static class Order {
        public String customer;
        public List<String> items = new ArrayList<>();
    }

    static Order parse(String line) {
        Order order = new Order();
        order.customer = line;
        return order;
    }

    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9999)
            .map(ListInPojo::parse)
            .rebalance()
            .print();
        env.execute();
    }
}
