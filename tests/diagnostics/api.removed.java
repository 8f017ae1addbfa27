// The chosen Flink release has removed this call, so the job does not compile there. The diagnostic
// names what replaces it.
// options: --flink 2.2
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.readTextFile("file:///in").print();
        env.execute();
    }
}
