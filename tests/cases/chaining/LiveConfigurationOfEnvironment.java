import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** From 1.16 on, getConfiguration() gives the environment's own configuration. */
public class LiveConfigurationOfEnvironment {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        ((Configuration) env.getConfiguration()).setString("execution.runtime-mode", "BATCH");
        env.fromSequence(1, 9).keyBy(n -> n % 2).sum(0).print();
        env.execute();
    }
}
