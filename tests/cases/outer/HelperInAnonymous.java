import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// An anonymous class calls a method that reads a field.
public class HelperInAnonymous {
    private long rate = 3;

    private long scale(long value) {
        return value / rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new MapFunction<Long, Long>() {
            @Override
            public Long map(Long value) throws Exception {
                return scale(value);
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HelperInAnonymous().build(env.fromSequence(1, 9));
        env.execute();
    }
}
