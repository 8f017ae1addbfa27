import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CaughtMessageNamesOperator {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        String name = "none";
        try { throw new IllegalStateException(System.getenv("AUDIT") != null ? "audit" : "plain"); } catch (IllegalStateException e) { name = e.getMessage(); }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + name).print();
        env.execute();
    }
}
