// options: --otherwise env:AUDIT=1 --unanswerable
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ThreadWritesUnderCondition {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        Thread worker = new Thread(() -> width[0] = 2);
        if (System.getenv("AUDIT") != null) worker.start();
        worker.join();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
