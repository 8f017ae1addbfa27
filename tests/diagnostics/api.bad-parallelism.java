// The answer to the assumption about the cluster's parallelism is not a positive whole number.
// options: --assume parallelism=many
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
