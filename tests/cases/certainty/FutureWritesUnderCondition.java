// options: --otherwise env:AUDIT=1 --unanswerable
import java.util.concurrent.CompletableFuture;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class FutureWritesUnderCondition {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        if (System.getenv("AUDIT") != null) CompletableFuture.runAsync(() -> width[0] = 2).get();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
