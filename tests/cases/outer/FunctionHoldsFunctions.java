import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The function holds two lambdas that capture the job.
public class FunctionHoldsFunctions {
    private long rate = 3;

    static class Both implements MapFunction<Long, Long> {
        private final MapFunction<Long, Long> first;
        private final MapFunction<Long, Long> second;

        Both(MapFunction<Long, Long> first, MapFunction<Long, Long> second) {
            this.first = first;
            this.second = second;
        }

        @Override
        public Long map(Long value) throws Exception {
            return second.map(first.map(value));
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Both(value -> value / rate, value -> value % rate)).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new FunctionHoldsFunctions().build(env.fromSequence(1, 9));
        env.execute();
    }
}
