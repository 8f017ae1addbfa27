// options: --otherwise env:AUDIT=9
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class LoopWritesOnLateTurn {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] widths = new int[10];
        int steps = Integer.parseInt(System.getenv().getOrDefault("AUDIT", "0"));
        for (int i = 0; i < steps; i++) widths[i] = 1;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + widths[8]).print();
        env.execute();
    }
}
