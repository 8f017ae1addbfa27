import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InsideCollection {
    void run() throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        Checks checks = new Checks();
        checks.rules.add(new Rule());
        env.fromSequence(1, 1000).uid("numbers")
            .filter(checks)
            .print();
        env.execute();
    }

    class Rule implements Serializable {}

    static class Checks implements FilterFunction<Long> {
        final List<Rule> rules = new ArrayList<>();

        @Override
        public boolean filter(Long value) {
            return value > rules.size();
        }
    }

    public static void main(String[] args) throws Exception {
        new InsideCollection().run();
    }
}
