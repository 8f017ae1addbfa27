import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class TwoInputs {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        var web = env.fromSequence(1, 100).name("Web orders").uid("web");
        var shop = env.fromSequence(101, 200).name("Shop orders").uid("shop");
        web.union(shop)
            .filter(order -> order % 2 == 0).name("Paid")
            .print();
        env.execute();
    }
}
