import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalIsTwoFieldsDeep {
    static class Box { Box inner; int[] held = {1}; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box used = new Box(), spare = new Box();
        used.inner = new Box();
        spare.inner = new Box();
        Box chosen = System.getenv("AUDIT") != null ? used : spare;
        chosen.inner.held[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used.inner.held[0]).print();
        env.execute();
    }
}
