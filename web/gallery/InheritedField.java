import java.io.Serializable;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InheritedField {
    void run() throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        Positive positive = new Positive();
        positive.rule = new Rule();
        env.fromSequence(1, 1000).uid("numbers")
            .filter(positive)
            .print();
        env.execute();
    }

    class Rule implements Serializable {}

    abstract static class Check implements FilterFunction<Long> {
        Rule rule;
    }

    static class Positive extends Check {
        @Override
        public boolean filter(Long value) {
            return value > 0;
        }
    }

    public static void main(String[] args) throws Exception {
        new InheritedField().run();
    }
}
