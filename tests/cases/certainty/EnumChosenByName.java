// options: --otherwise env:AUDIT=HIGH
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class EnumChosenByName {
    static int width = 1;
    enum Level { LOW { void apply() {} }, HIGH { void apply() { width = 2; } }; abstract void apply(); }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Level.valueOf(System.getenv().getOrDefault("AUDIT", "LOW")).apply();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
