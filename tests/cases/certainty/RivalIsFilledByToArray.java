// options: --otherwise env:AUDIT=1 --unanswerable
import java.util.Arrays;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalIsFilledByToArray {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        String[] used = {"x"}, spare = {"x"};
        Arrays.asList("a").toArray(System.getenv("AUDIT") != null ? used : spare);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used[0]).print();
        env.execute();
    }
}
