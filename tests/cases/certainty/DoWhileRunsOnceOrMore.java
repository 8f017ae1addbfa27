// options: --otherwise env:AUDIT=4
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class DoWhileRunsOnceOrMore {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int left = Integer.parseInt(System.getenv().getOrDefault("AUDIT", "1")), a = 1, b = 1, c = 1;
        do { c = b; b = a; a = 2; } while (--left > 0);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + c).print();
        env.execute();
    }
}
