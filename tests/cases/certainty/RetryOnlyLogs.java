import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RetryOnlyLogs {
    static int calls;
    static void connect() { if (++calls < 3 && System.getenv("AUDIT") != null) throw new IllegalStateException(); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        while (true) { try { connect(); break; } catch (IllegalStateException e) { System.out.println("again"); } }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
