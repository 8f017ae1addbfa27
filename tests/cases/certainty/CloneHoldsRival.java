import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CloneHoldsRival {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] used = {1}, spare = {1};
        int[][] all = {spare};
        if (System.getenv("AUDIT") != null) all[0] = used;
        all.clone()[0][0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used[0]).print();
        env.execute();
    }
}
