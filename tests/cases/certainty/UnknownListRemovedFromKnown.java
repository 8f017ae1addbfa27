// options: --otherwise file:audit --unanswerable
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownListRemovedFromKnown {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> topics = new ArrayList<>(List.of("audit", "refunds"));
        topics.removeAll(Arrays.asList(new File("inbox").list()));
        for (String topic : topics) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
