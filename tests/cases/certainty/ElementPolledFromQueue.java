import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ElementPolledFromQueue {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        Deque<int[]> all = new ArrayDeque<>(Arrays.asList(new int[1], width));
        if (System.getenv("AUDIT") != null) all.poll();
        all.poll()[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
