// options: --otherwise env:AUDIT=1 --unanswerable
import java.util.HashSet;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class HashCodeOfRivalWrites {
    static int width = 1;
    static class Noisy { public int hashCode() { return width++; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HashSet<Object>().add(System.getenv("AUDIT") != null ? new Noisy() : "plain");
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
