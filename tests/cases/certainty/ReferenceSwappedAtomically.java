import java.util.concurrent.atomic.AtomicReference;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ReferenceSwappedAtomically {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        AtomicReference<int[]> slot = new AtomicReference<>(new int[1]);
        slot.updateAndGet(old -> System.getenv("AUDIT") != null ? width : old)[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
