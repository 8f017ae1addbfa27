import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalOfNullIsWritten {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        int[] chosen = System.getenv("AUDIT") != null ? width : null;
        if (chosen != null) chosen[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
