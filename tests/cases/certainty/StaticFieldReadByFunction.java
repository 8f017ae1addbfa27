import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class StaticFieldReadByFunction {
    static String prefix = "a";

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) prefix = "b";
        env.fromSequence(1, 9).map(n -> prefix + n).print();
        env.execute();
    }
}
