import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalIsConfiguration {
    public static void main(String[] args) throws Exception {
        Configuration used = new Configuration(), spare = new Configuration();
        (System.getenv("AUDIT") != null ? used : spare).setString("pipeline.operator-chaining", "false");
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(used);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
