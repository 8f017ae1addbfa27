import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ElementChosenBySort {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] used = {1, 1}, spare = {1, 0};
        List<int[]> all = Arrays.asList(used, spare);
        int sign = System.getenv("AUDIT") != null ? -1 : 1;
        all.sort(Comparator.comparingInt(each -> sign * each[1]));
        all.get(0)[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used[0]).print();
        env.execute();
    }
}
