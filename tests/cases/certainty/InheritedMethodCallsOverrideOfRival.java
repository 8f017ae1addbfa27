import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InheritedMethodCallsOverrideOfRival {
    static int width = 1;
    static class Base { final void run() { step(); } void step() {} }
    static class Derived extends Base { void step() { width++; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Base chosen = System.getenv("AUDIT") != null ? new Derived() : new Base();
        chosen.run();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
