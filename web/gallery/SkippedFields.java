import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SkippedFields {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).uid("numbers")
            .map(new Counter())
            .print();
        env.execute();
    }

    static class Counter implements MapFunction<Long, Long> {
        private static final Object SHARED = new Object();
        private transient Object scratch = new Object();
        private Object notSetYet;
        private Long step = 1L;

        @Override
        public Long map(Long value) {
            return value + step;
        }
    }
}
