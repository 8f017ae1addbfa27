import java.util.Optional;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class OptionalFilteredThenWritten {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        Optional.of(width).filter(each -> System.getenv("AUDIT") != null).orElse(new int[1])[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
