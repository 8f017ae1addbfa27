// options: --otherwise env:AUDIT=3
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownLengthOfArray {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] all = new int[Integer.parseInt(System.getenv().getOrDefault("AUDIT", "0"))];
        int count = 0;
        for (int each : all) count++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + count).print();
        env.execute();
    }
}
