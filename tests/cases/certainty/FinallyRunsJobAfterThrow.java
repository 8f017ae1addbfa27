import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class FinallyRunsJobAfterThrow {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int width = 1;
        try { if (System.getenv("AUDIT") != null) return; width = 2; }
        finally { env.fromSequence(1, 9).name("op" + width).print(); env.execute(); }
    }
}
