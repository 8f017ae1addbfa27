// options: --otherwise file:audit
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownGuardsWrite {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> topics = new ArrayList<>(List.of("orders"));
        if (new File("inbox/audit").exists()) topics.add("audit");
        for (String topic : topics) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
