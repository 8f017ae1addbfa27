import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ElementTakenBeforeListIsCleared {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        List<int[]> all = new ArrayList<>(Arrays.asList(new int[1], width));
        int[] chosen = all.get(System.getenv("AUDIT") != null ? 1 : 0);
        all.clear();
        chosen[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
