import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Only initializers of the member class read the job.
public class InitializerInMember {
    private long rate = 3;
    private final Object lock = new Object();

    class Scale implements MapFunction<Long, Long> {
        private final long own = rate; // from the job
        private final long twice = own * 2;
        private final long[] steps = {rate, lock.hashCode()};
        private final String label = "scale";

        @Override
        public Long map(Long value) throws Exception {
            return value / twice + steps[0];
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Scale()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new InitializerInMember().build(env.fromSequence(1, 9));
        env.execute();
    }
}
