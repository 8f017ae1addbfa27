import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnboxedNullIsCaught {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Integer given = System.getenv("AUDIT") != null ? null : Integer.valueOf(2);
        int width = 1;
        try { int unused = given; } catch (NullPointerException e) { width = 3; }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
