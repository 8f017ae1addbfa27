import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SkippedTailWritesEarlierObject {
    static int[] current;
    static void tune() { if (System.getenv("AUDIT") == null) { current = new int[1]; return; } current[0] = 3; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        current = width;
        tune();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
