import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CopyTakenBeforeWrite {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> all = new ArrayList<>(List.of("orders"));
        List<String> topics = new ArrayList<>(all);
        if (System.getenv("AUDIT") != null) all.add("audit");
        System.out.println(all);
        for (String topic : topics) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
