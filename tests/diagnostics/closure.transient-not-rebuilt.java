// A transient field is not sent to the cluster, and deserialization runs no initialiser or
// constructor. Flink accepts the job, and the field is null or zero when the first record comes.
// Set it in open().
import java.util.Random;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static class Sample implements FilterFunction<String> {
        private final transient Random random = new Random();

        public boolean filter(String text) { return random.nextBoolean(); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").filter(new Sample()).print();
        env.execute();
    }
}
