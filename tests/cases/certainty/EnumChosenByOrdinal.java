import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class EnumChosenByOrdinal {
    static int width = 1;
    enum Level { LOW { void apply() {} }, HIGH { void apply() { width = 2; } }; abstract void apply(); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Level.values()[System.getenv("AUDIT") != null ? 1 : 0].apply();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
