import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ReturnLeavesJobToCaller {
    static boolean run(StreamExecutionEnvironment env) throws Exception { if (System.getenv("AUDIT") != null) return false; env.fromSequence(1, 2).print(); env.execute(); return true; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (!run(env)) { env.fromSequence(1, 2).rebalance().print(); env.execute(); }
    }
}
