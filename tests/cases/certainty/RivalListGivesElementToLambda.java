import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalListGivesElementToLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<int[]> used = Arrays.asList(new int[] {1}, new int[] {1}), spare = new ArrayList<>();
        (System.getenv("AUDIT") != null ? used : spare).forEach(each -> each[0]++);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used.get(0)[0]).print();
        env.execute();
    }
}
