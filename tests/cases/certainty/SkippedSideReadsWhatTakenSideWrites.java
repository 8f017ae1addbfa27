import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SkippedSideReadsWhatTakenSideWrites {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] shared = {1}, width = {1};
        if (System.getenv("AUDIT") == null) shared[0] = 2;
        else if (shared[0] == 1) width[0] = 3;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
