import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InitializerOfSuperclass {
    static int width = 2;

    static class Parent {
        static { width = 3; }
    }

    static class Child extends Parent {
        static void touch() {}
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) Child.touch();
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(width).print();
        env.execute();
    }
}
