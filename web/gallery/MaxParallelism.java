import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class MaxParallelism {
    public static void main(String[] args) throws Exception {
        Configuration config = new Configuration();
        config.setString("pipeline.operator-chaining."
            + "chain-operators-with-different-max-parallelism", "false");
        var env = StreamExecutionEnvironment.getExecutionEnvironment(config);
        env.setMaxParallelism(128);
        env.fromSequence(1, 1000).name("Accounts").uid("accounts")
            .map(account -> account + 1).name("Renumber").setMaxParallelism(512)
            .print();
        env.execute();
    }
}
