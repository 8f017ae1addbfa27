import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The function is clean at the call, and fails with the job graph.
public class FieldSetAfterTheCall {
    static class Late implements MapFunction<String, String> {
        Object lock;

        public String map(String text) { return text; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Late late = new Late();
        env.fromElements("a").map(late).print();
        late.lock = new Object();
        env.execute();
    }
}
