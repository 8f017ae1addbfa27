import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InnerObjectOfRivalWrites {
    static class Outer { int width = 1; class Inner { void bump() { width++; } } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Outer used = new Outer(), spare = new Outer();
        (System.getenv("AUDIT") != null ? used : spare).new Inner().bump();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used.width).print();
        env.execute();
    }
}
