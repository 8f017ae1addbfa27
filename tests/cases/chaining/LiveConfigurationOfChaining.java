import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Before 1.19 the environment copies this key once, and misses a later change. */
public class LiveConfigurationOfChaining {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        ((Configuration) env.getConfiguration()).setString("pipeline.operator-chaining", "false");
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
