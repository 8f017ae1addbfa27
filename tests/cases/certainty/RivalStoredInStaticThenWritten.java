import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalStoredInStaticThenWritten {
    static int[] current = {1};
    static void bump() { current[0]++; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        if (System.getenv("AUDIT") != null) current = width;
        bump();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
