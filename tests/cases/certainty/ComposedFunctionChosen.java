import java.util.function.Function;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ComposedFunctionChosen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        Function<Integer, Integer> step = each -> each;
        if (System.getenv("AUDIT") != null) step = step.andThen(each -> width[0]++);
        step.apply(1);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
