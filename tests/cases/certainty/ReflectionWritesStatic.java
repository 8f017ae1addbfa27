// options: --otherwise env:AUDIT=1 --unanswerable
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ReflectionWritesStatic {
    public static class Settings { public static int width = 1; public static void widen() { width = 2; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) Settings.class.getMethod("widen").invoke(null);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + Settings.width).print();
        env.execute();
    }
}
