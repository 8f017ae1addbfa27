import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The method reads no field, but is not static.
public class HelperWithoutFields {
    long twice(long value) {
        return value * 2;
    }

    class Scale implements MapFunction<Long, Long> {
        @Override
        public Long map(Long value) throws Exception {
            return twice(value);
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Scale()).print();
        numbers.map(new MapFunction<Long, Long>() {
            @Override
            public Long map(Long value) throws Exception {
                return twice(value);
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HelperWithoutFields().build(env.fromSequence(1, 9));
        env.execute();
    }
}
