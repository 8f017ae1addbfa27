// With generic types disabled, Flink refuses any type that needs Kryo, also inside a chain.
// options: --set pipeline.generic-types=false
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Click {
        public long at;

        public Click(long at) {
            this.at = at;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Click(n)).print();
        env.execute();
    }
}
