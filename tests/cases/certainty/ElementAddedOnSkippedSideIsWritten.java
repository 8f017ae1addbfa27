import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ElementAddedOnSkippedSideIsWritten {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        List<int[]> all = new ArrayList<>();
        if (System.getenv("AUDIT") != null) all.add(width);
        all.stream().filter(each -> each.length > 0).forEach(each -> each[0]++);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
