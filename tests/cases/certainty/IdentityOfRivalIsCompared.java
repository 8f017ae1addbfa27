import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class IdentityOfRivalIsCompared {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Object one = new Object(), other = new Object();
        Object chosen = System.getenv("AUDIT") != null ? one : other;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + (chosen == one)).print();
        env.execute();
    }
}
