// Static fields are not serialized, and main does not run on the cluster. The job works in an IDE,
// where everything shares one JVM, and fails once it is deployed. Pass the value to the function's
// constructor.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static String region;

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        region = "west";
        env.fromElements("a").map(text -> region.concat(text)).print();
        env.execute();
    }
}
