// Kryo is Flink's slowest serializer, and every record on a broken edge goes through it. Make the
// class a POJO, or state a type of Flink's own.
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
        env.fromSequence(1, 9).map(n -> new Click(n)).rebalance().print();
        env.execute();
    }
}
