import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ShortCircuitKeepsDoubt {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        boolean flag = System.getenv("AUDIT") != null;
        boolean both = flag && env != null;
        boolean either = flag || env == null;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + (both + " " + either)).print();
        env.execute();
    }
}
