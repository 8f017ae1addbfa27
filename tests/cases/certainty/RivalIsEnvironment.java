import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalIsEnvironment {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        StreamExecutionEnvironment spare = StreamExecutionEnvironment.getExecutionEnvironment();
        (System.getenv("AUDIT") != null ? env : spare).disableOperatorChaining();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
