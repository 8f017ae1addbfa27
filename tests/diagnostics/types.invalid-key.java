// A key must hash alike in every JVM. Flink refuses arrays, enums, and POJOs without hashCode(),
// also inside a tuple.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public enum Side { BUY, SELL }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> n % 2 == 0 ? Side.BUY : Side.SELL).print();
        env.execute();
    }
}
