import java.util.Arrays;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ExceptionLeavesLambdaOfForEach {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {0};
        try { Arrays.asList(1, 2, 3).forEach(each -> { if (each == 2 && System.getenv("AUDIT") != null) throw new IllegalStateException(); width[0]++; }); } catch (IllegalStateException e) { System.out.println("cut short"); }
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
