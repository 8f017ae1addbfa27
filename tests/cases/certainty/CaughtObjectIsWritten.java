import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CaughtObjectIsWritten {
    static class Signal extends RuntimeException { final int[] target; Signal(int[] target) { this.target = target; } }
    static void check(int[] target) { if (System.getenv("AUDIT") != null) throw new Signal(target); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        try { check(width); } catch (Signal signal) { signal.target[0] = 2; }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
