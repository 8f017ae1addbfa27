// options: --otherwise property:audit=true
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ConfigurationSetInHelper {
    static void tune(Configuration configuration) {
        if (System.getProperty("audit") == null) return;
        configuration.setString("pipeline.operator-chaining", "false");
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Configuration configuration = new Configuration();
        tune(configuration);
        env.configure(configuration);
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
