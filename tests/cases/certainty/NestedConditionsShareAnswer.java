import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class NestedConditionsShareAnswer {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        boolean audit = System.getenv("AUDIT") != null;
        int width = 2;
        if (audit) {
            for (String topic : List.of("a", "b")) {
                if (audit && topic.equals("b")) width = 3;
            }
        }
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(width).print();
        env.execute();
    }
}
