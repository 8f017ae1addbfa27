import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SwitchOnRivalEnumWrites {
    enum Level { LOW, HIGH; int width = 1; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        (System.getenv("AUDIT") != null ? Level.HIGH : Level.LOW).width++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + Level.HIGH.width).print();
        env.execute();
    }
}
