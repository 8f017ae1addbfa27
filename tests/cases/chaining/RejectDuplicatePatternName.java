import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Two stages of a pattern have one name. */
public class RejectDuplicatePatternName {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Pattern<Long, Long> pattern = Pattern.<Long>begin("a").next("a");
        CEP.pattern(env.fromSequence(1, 9), pattern).select(match -> 1L).print();
        env.execute();
    }
}
