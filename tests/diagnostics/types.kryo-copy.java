// Inside a chain nothing is serialized, but Flink copies each record for the next operator unless
// object reuse is on. Kryo makes that copy.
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
