import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class PropertySetUnderCondition {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        System.setProperty("width", "2");
        if (System.getenv("AUDIT") != null) System.setProperty("width", "3");
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(Integer.getInteger("width")).print();
        env.execute();
    }
}
