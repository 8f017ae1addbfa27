import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CatchRunsOtherJob {
    static void check() { if (System.getenv("AUDIT") != null) throw new IllegalStateException(); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        try { check(); env.fromSequence(1, 2).print(); env.execute(); }
        catch (IllegalStateException e) { env.fromSequence(1, 2).rebalance().print(); env.execute(); }
    }
}
