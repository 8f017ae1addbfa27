import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RunningTotals {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).name("Payments").uid("payments")
            .keyBy(cents -> cents % 10)
            .reduce(Long::sum).name("Totals")
            .print();
        env.execute();
    }
}
