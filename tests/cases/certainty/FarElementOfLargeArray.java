import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class FarElementOfLargeArray {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] all = new int[1000];
        if (System.getenv("AUDIT") != null) all[900] = 2;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + all[900]).print();
        env.execute();
    }
}
