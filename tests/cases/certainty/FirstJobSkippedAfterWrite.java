import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class FirstJobSkippedAfterWrite {
    static int width = 1;
    static void warmUp(StreamExecutionEnvironment env) throws Exception { if (System.getenv("AUDIT") != null) { width = 2; return; } env.fromSequence(1, 2).print(); env.execute(); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        warmUp(env);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
