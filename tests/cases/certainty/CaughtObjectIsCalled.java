import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CaughtObjectIsCalled {
    static int width = 1;
    static class Signal extends RuntimeException { void apply() {} }
    static class Widen extends Signal { void apply() { width = 2; } }
    static void check() { if (System.getenv("AUDIT") != null) throw new Widen(); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        try { check(); } catch (Signal signal) { signal.apply(); }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
