// Flink refuses an enum as a key, but does not look inside a POJO's hashCode(). In one JVM the job
// works, and on a cluster it does not.
import java.util.Objects;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public enum Side { BUY, SELL }

    public static class Market {
        public Side side;

        @Override
        public int hashCode() {
            return Objects.hash(side);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> new Market()).print();
        env.execute();
    }
}
