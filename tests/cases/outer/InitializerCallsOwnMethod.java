import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// An initializer and a block of the member class reach the job through a method.
public class InitializerCallsOwnMethod {
    private long rate = 3;

    class Scale implements MapFunction<Long, Long> {
        private long first = current();
        private long second;

        {
            second = first + rate;
        }

        private long current() {
            return rate;
        }

        @Override
        public Long map(Long value) throws Exception {
            return value / first / second;
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Scale()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new InitializerCallsOwnMethod().build(env.fromSequence(1, 9));
        env.execute();
    }
}
