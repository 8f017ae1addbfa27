import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// An initializer of the anonymous class reads the job.
public class InitializerInAnonymous {
    private long rate = 3;

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new MapFunction<Long, Long>() {
            private final long own = rate;

            @Override
            public Long map(Long value) {
                return value / own;
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new InitializerInAnonymous().build(env.fromSequence(1, 9));
        env.execute();
    }
}
