import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ParallelismChange {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).name("Clicks").uid("clicks")
            .map(click -> click + 1).name("Parse").setParallelism(2)
            .print();
        env.execute();
    }
}
