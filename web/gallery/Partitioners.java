import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Partitioners {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).name("Events").uid("events")
            .rebalance()
            .map(event -> event + 1).name("Enrich")
            .print();
        env.execute();
    }
}
