// options: --otherwise file:audit --unanswerable
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownListOnlyLogged {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> notes = new ArrayList<>();
        for (String topic : new File("inbox").list()) notes.add(topic);
        System.out.println(notes.stream().sorted().collect(Collectors.joining(",")));
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
