import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class VarargsHoldRival {
    static void bump(int[]... all) { for (int[] each : all) each[0]++; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] used = {1}, spare = {1};
        bump(new int[1], System.getenv("AUDIT") != null ? used : spare);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used[0]).print();
        env.execute();
    }
}
