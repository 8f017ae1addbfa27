import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SuperCallOnRivalWrites {
    static class Base { int width = 1; void bump() { width++; } }
    static class Derived extends Base { void bump() { super.bump(); } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Derived used = new Derived(), spare = new Derived();
        (System.getenv("AUDIT") != null ? used : spare).bump();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used.width).print();
        env.execute();
    }
}
