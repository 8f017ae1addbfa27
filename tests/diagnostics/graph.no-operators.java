// A source that nothing reads is no job. execute() also empties the environment, so a second call
// finds nothing.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9);
        env.execute();
    }
}
