import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalIsTargetOfArrayCopy {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] used = {1}, spare = {1};
        System.arraycopy(new int[] {2}, 0, System.getenv("AUDIT") != null ? used : spare, 0, 1);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used[0]).print();
        env.execute();
    }
}
