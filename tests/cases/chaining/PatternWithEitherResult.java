import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The old select with a timeout adds a side output and a Co-Map. */
public class PatternWithEitherResult {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        CEP.pattern(env.fromSequence(1, 9).keyBy(n -> n % 2), Pattern.<Long>begin("a"))
                .select((match, at) -> "late", match -> 1L)
                .print();
        env.execute();
    }
}
