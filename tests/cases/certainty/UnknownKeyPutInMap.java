// options: --otherwise file:audit --unanswerable
import java.io.File;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownKeyPutInMap {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Map<String, Integer> widths = new HashMap<>(Map.of("audit", 2));
        for (String topic : new File("inbox").list()) widths.put(topic, 3);
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(widths.get("audit")).print();
        env.execute();
    }
}
