// options: --otherwise file:audit --unanswerable
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownListAddedToKnown {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> topics = new ArrayList<>(List.of("orders"));
        Collections.addAll(topics, new File("inbox").list());
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(topics.size()).print();
        env.execute();
    }
}
