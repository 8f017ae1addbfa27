import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class FinallyWritesBeforeOuterCatch {
    static int width = 1;
    static void check() { if (System.getenv("AUDIT") != null) throw new IllegalStateException(); }
    static void tune() { boolean done = false; try { check(); done = true; } finally { if (!done) width = 2; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        try { tune(); } catch (IllegalStateException e) { System.out.println("untuned"); }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
