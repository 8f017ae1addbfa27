import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The job is generic, and its functions do not name the parameter.
public class GenericOuter<T> {
    private long rate = 3;

    class Scale implements MapFunction<Long, Long> {
        @Override
        public Long map(Long value) throws Exception {
            return value / rate;
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Scale()).print();
        numbers.map(new MapFunction<Long, Long>() {
            @Override
            public Long map(Long value) throws Exception {
                return value / rate;
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new GenericOuter<String>().build(env.fromSequence(1, 9));
        env.execute();
    }
}
