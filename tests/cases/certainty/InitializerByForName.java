import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InitializerByForName {
    static int width = 2;

    static class Driver {
        static { width = 3; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) Class.forName("InitializerByForName$Driver");
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(width).print();
        env.execute();
    }
}
