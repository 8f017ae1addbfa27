// options: --otherwise env:AUDIT=1 --may-doubt
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SkippedSideAddsUnusedSource {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) env.fromSequence(1, 2);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
