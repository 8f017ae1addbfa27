import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ConstructorEscapesUnderCondition {
    static Part last = new Part(false);
    static class Part { int width = 1; Part(boolean shown) { if (shown) last = this; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Part part = new Part(System.getenv("AUDIT") != null);
        last.width = 2;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + part.width).print();
        env.execute();
    }
}
