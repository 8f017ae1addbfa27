import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SkippedTailReadsEarlierValue {
    static int shared = 1, width = 1;
    static void tune() { if (System.getenv("AUDIT") == null) { shared = 2; return; } if (shared == 1) width = 3; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        tune();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
