import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SkippedTailWritesRemovedElement {
    static void tune(List<int[]> all) { if (System.getenv("AUDIT") == null) { all.clear(); return; } for (int[] each : all) each[0] = 3; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        tune(new ArrayList<>(Collections.singleton(width)));
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
