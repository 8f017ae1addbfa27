import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class BothSidesWriteTheSame {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        int local;
        if (System.getenv("AUDIT") != null) { width[0] = 2; local = 3; } else { width[0] = 2; local = 3; }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + local).print();
        env.execute();
    }
}
