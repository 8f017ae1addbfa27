// options: --otherwise env:AUDIT=1
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class PatternBindsRival {
    static class Wide { int width = 1; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Wide wide = new Wide();
        Object chosen = System.getenv("AUDIT") != null ? wide : "plain";
        if (chosen instanceof Wide found) found.width = 2;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + wide.width).print();
        env.execute();
    }
}
