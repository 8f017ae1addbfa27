import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class AliasIsViewOfList {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> topics = new ArrayList<>(List.of("orders"));
        List<String> view = Collections.unmodifiableList(topics);
        if (System.getenv("AUDIT") != null) topics.add("audit");
        for (String topic : view) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
