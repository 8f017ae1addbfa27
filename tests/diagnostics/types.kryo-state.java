// State that Kryo serializes is slow, and cannot follow a change of its class.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Click {
        public long at;

        public Click(long at) {
            this.at = at;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(at);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
                .keyBy(n -> new Click(n))
                .reduce((a, b) -> a + b)
                .print();
        env.execute();
    }
}
