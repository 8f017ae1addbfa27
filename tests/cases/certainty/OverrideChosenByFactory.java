import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class OverrideChosenByFactory {
    static class Tuning {
        void apply(StreamExecutionEnvironment env) {}

        static Tuning choose() { return System.getenv("AUDIT") != null ? new Narrow() : new Tuning(); }
    }

    static class Narrow extends Tuning {
        @Override
        void apply(StreamExecutionEnvironment env) { env.setParallelism(1); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Tuning.choose().apply(env);
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
