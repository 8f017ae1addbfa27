// options: --otherwise file:audit --unanswerable
import java.io.File;
import java.util.Arrays;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownListForEach {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Arrays.asList(new File("inbox").list()).forEach(topic -> env.fromSequence(1, 9).print());
        env.execute();
    }
}
