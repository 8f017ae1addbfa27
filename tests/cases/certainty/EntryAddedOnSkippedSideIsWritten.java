import java.util.HashMap;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class EntryAddedOnSkippedSideIsWritten {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        Map<String, int[]> all = new HashMap<>();
        if (System.getenv("AUDIT") != null) all.put("k", width);
        for (Map.Entry<String, int[]> entry : all.entrySet()) entry.getValue()[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
