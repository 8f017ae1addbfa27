// options: --otherwise env:AUDIT=12
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RecursionOnlyCountsDown {
    static int width = 1;
    static void walk(int depth, int most) { if (depth < most) { if (depth == 10) width = 2; walk(depth + 1, most); } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        walk(0, Integer.parseInt(System.getenv().getOrDefault("AUDIT", "0")));
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
