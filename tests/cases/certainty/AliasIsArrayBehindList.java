import java.util.Arrays;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class AliasIsArrayBehindList {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        String[] topics = {"orders"};
        List<String> view = Arrays.asList(topics);
        if (System.getenv("AUDIT") != null) view.set(0, "audit");
        for (String topic : topics) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
