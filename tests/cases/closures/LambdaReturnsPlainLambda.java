import java.util.function.Supplier;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The inner lambda's interface is the outer one's type argument.
public class LambdaReturnsPlainLambda {
    static class Holder implements MapFunction<Long, Long> {
        Object held;

        Holder(Object held) { this.held = held; }

        public Long map(Long number) { return number; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Supplier<MapFunction<Long, Long>> functions = () -> number -> number;
        Supplier<Supplier<Long>> suppliers = () -> () -> 1L;
        env.fromSequence(1, 2).map(functions.get()).map(new Holder(suppliers.get())).print();
        env.execute();
    }
}
