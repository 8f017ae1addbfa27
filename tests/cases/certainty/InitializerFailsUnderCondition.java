import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InitializerFailsUnderCondition {
    static class Limits { static final int MOST = check(); static int check() { if (System.getenv("AUDIT") != null) throw new IllegalStateException(); return 2; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int width;
        try { width = Limits.MOST; } catch (ExceptionInInitializerError e) { width = 7; }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
