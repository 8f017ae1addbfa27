import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CapturedValueChosen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Object lock = System.getenv("AUDIT") != null ? new Object() : "lock";
        env.fromSequence(1, 9).filter(n -> lock != null).print();
        env.execute();
    }
}
