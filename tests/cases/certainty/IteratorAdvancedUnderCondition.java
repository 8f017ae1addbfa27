import java.util.Arrays;
import java.util.Iterator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class IteratorAdvancedUnderCondition {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        Iterator<int[]> each = Arrays.asList(new int[1], width).iterator();
        if (System.getenv("AUDIT") != null) each.next();
        each.next()[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
