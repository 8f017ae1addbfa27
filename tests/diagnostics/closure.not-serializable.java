// Flink sends each function to the cluster with Java serialization, so every object that its fields
// reach must be Serializable. Make the field transient and build its value in open().
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static class ByteCount implements MapFunction<String, Integer> {
        private final ThreadLocal<StringBuilder> buffer = new ThreadLocal<>();

        public Integer map(String text) { return buffer.get() == null ? 0 : text.length(); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new ByteCount()).print();
        env.execute();
    }
}
