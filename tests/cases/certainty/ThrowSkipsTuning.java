import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ThrowSkipsTuning {
    static void requirePlain() {
        if (System.getenv("AUDIT") != null) throw new IllegalStateException("audited");
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        try {
            requirePlain();
            env.setParallelism(2);
        } catch (IllegalStateException e) {
            System.err.println(e);
        }
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
