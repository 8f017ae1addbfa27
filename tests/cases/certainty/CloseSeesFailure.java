import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CloseSeesFailure {
    static int width = 1;
    static class Scope implements AutoCloseable { boolean done; public void close() { if (!done) width = 2; } }
    static void check() { if (System.getenv("AUDIT") != null) throw new IllegalStateException(); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        try (Scope scope = new Scope()) { check(); scope.done = true; } catch (IllegalStateException e) { System.out.println("untuned"); }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
