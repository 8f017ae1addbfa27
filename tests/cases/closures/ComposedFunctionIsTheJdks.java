import java.io.Serializable;
import java.util.function.Function;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// andThen gives a lambda of the JDK, which does not serialize and which the cleaner tries to open.
public class ComposedFunctionIsTheJdks {
    interface Step extends Function<Long, Long>, Serializable {}

    static class Holder implements MapFunction<Long, Long> {
        Object held;

        Holder(Object held) { this.held = held; }

        public Long map(Long number) { return number; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Step increment = number -> number + 1;
        env.fromSequence(1, 2).map(new Holder(increment.andThen(increment))).print();
        env.execute();
    }
}
