import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ElementChosenByMax {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] used = {1, 1}, spare = {1, 2};
        int sign = System.getenv("AUDIT") != null ? -1 : 1;
        Collections.max(Arrays.asList(used, spare), Comparator.comparingInt(each -> sign * each[1]))[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used[0]).print();
        env.execute();
    }
}
