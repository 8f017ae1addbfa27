// options: --otherwise property:skip=refunds
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ContinueSkipsOneTopic {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        for (String topic : List.of("orders", "refunds")) {
            if (topic.equals(System.getProperty("skip"))) continue;
            env.fromSequence(1, 9).name(topic).print();
        }
        env.execute();
    }
}
