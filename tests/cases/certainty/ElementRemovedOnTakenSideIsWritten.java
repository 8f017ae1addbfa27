import java.util.HashMap;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ElementRemovedOnTakenSideIsWritten {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        Map<String, int[]> all = new HashMap<>();
        all.put("k", width);
        if (System.getenv("AUDIT") == null) all.remove("k");
        all.values().forEach(each -> each[0]++);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
