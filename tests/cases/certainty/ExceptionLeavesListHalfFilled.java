import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ExceptionLeavesListHalfFilled {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Integer> all = new ArrayList<>(Arrays.asList(1, 2, 3));
        try { all.replaceAll(each -> { if (each == 2 && System.getenv("AUDIT") != null) throw new IllegalStateException(); return each + 1; }); } catch (IllegalStateException e) { System.out.println("cut short"); }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + all.get(2)).print();
        env.execute();
    }
}
