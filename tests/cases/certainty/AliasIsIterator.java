import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class AliasIsIterator {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> topics = new ArrayList<>(List.of("orders"));
        topics.add("refunds");
        Iterator<String> first = topics.iterator();
        first.next();
        if (System.getenv("AUDIT") != null) first.remove();
        for (String topic : topics) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
