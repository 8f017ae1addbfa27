import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class BreakLeavesOuterLoop {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int width = 0;
        rows:
        for (int row = 0; row < 2; row++) {
            for (int column = 0; column < 3; column++) {
                if (row == 1 && System.getenv("AUDIT") != null) break rows;
                width++;
            }
        }
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(width).print();
        env.execute();
    }
}
