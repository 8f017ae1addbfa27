import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class EarlyReturnWritesFirst {
    static int width = 1;
    static void tune() { if (System.getenv("AUDIT") != null) { width = 2; return; } System.out.println("plain"); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        tune();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
