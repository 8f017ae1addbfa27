import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RetryLoopOnlyLogs {
    static boolean ready(int attempt) { return System.getenv("AUDIT") == null || attempt > 2; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int attempt = 0;
        while (!ready(attempt)) { System.out.println("waiting"); attempt++; }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
