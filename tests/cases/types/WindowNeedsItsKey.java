// options: --set pipeline.generic-types=false
import java.util.UUID;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class WindowNeedsItsKey {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> new UUID(n, n))
            .countWindow(5)
            .reduce(Long::sum)
            .print();
        env.execute();
    }
}
