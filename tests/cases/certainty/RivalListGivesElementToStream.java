import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalListGivesElementToStream {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<int[]> used = Arrays.asList(new int[] {1}, new int[] {1}), spare = new ArrayList<>();
        List<int[]> copy = new ArrayList<>(System.getenv("AUDIT") != null ? used : spare);
        for (int[] each : copy) each[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used.get(0)[0]).print();
        env.execute();
    }
}
