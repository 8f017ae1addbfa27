// options: --otherwise property:audit=true
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class AliasChosenByConditionalThenCleared {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> topics = new ArrayList<>(List.of("orders"));
        topics.add("refunds");
        List<String> scratch = new ArrayList<>(topics);
        (Boolean.getBoolean("audit") ? topics : scratch).remove("refunds");
        for (String topic : topics) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
