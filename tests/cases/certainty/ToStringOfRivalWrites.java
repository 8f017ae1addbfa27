import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ToStringOfRivalWrites {
    static int width = 1;
    static class Noisy { public String toString() { width++; return "noisy"; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Object shown = System.getenv("AUDIT") != null ? new Noisy() : "plain";
        System.out.println("is " + shown);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
