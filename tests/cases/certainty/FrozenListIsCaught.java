import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class FrozenListIsCaught {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> all = System.getenv("AUDIT") != null ? Collections.<String>emptyList() : new ArrayList<String>();
        int width = 1;
        try { all.add("a"); } catch (UnsupportedOperationException e) { width = 3; }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
