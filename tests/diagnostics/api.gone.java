// The chosen Flink release has removed this call, and nothing takes its place.
// options: --flink 2.2
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.getCheckpointConfig().setForceCheckpointing(true);
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
