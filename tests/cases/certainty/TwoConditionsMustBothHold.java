// options: --otherwise env:AUDIT=12
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class TwoConditionsMustBothHold {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        String mode = System.getenv().getOrDefault("AUDIT", "");
        int[] first = {0}, second = {0};
        if (mode.contains("1")) first[0] = 1;
        if (mode.contains("2") && first[0] == 1) second[0] = 1;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + second[0]).print();
        env.execute();
    }
}
