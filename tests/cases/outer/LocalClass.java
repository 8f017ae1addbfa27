import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A local class calls a method.
public class LocalClass {
    private long rate = 3;

    private long scale(long value) {
        return value / rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        class Scale implements MapFunction<Long, Long> {
            @Override
            public Long map(Long value) throws Exception {
                return scale(value);
            }
        }

        numbers.map(new Scale()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new LocalClass().build(env.fromSequence(1, 9));
        env.execute();
    }
}
