import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.cep.pattern.conditions.SimpleCondition;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The cleaner meets the wrapper that SimpleCondition.of makes.
public class SimpleConditionWrapsItsLambda {
    long least;

    void build(StreamExecutionEnvironment env) throws Exception {
        Pattern<Long, Long> large = Pattern.<Long>begin("large").where(SimpleCondition.of(number -> number > least));
        CEP.pattern(env.fromSequence(1, 2), large).select(match -> 1L).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new SimpleConditionWrapsItsLambda().build(env);
        env.execute();
    }
}
