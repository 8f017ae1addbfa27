import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class MissingElementIsCaught {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> all = new ArrayList<>(Arrays.asList("a"));
        if (System.getenv("AUDIT") != null) all.clear();
        int width = 1;
        try { all.iterator().next(); } catch (RuntimeException e) { width = 3; }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
