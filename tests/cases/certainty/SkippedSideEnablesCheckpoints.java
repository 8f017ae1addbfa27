import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SkippedSideEnablesCheckpoints {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) { env.enableCheckpointing(1000); env.getCheckpointConfig().setCheckpointTimeout(9000); }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
