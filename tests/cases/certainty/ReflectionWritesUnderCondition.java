// options: --otherwise env:AUDIT=1 --unanswerable
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ReflectionWritesUnderCondition {
    public static class Settings { public int width = 1; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Settings settings = new Settings();
        if (System.getenv("AUDIT") != null) Settings.class.getField("width").set(settings, 2);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + settings.width).print();
        env.execute();
    }
}
