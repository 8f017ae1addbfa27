import java.util.Map;
import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// From Flink 1.19 the config keeps only their map, so the cast fails.
public class JobParametersCastBack {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.getConfig().setGlobalJobParameters(ParameterTool.fromMap(Map.of("name", "orders")));
        env.fromSequence(1, 2).print().name(env.getConfig().getGlobalJobParameters().toMap().get("name"));
        ParameterTool parameters = (ParameterTool) env.getConfig().getGlobalJobParameters();
        env.fromSequence(1, 2).print().name(parameters.get("name"));
        env.execute();
    }
}
