import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A field initializer makes an anonymous class.
public class FieldHoldsAnonymous {
    private long rate = 3;
    private final MapFunction<Long, Long> scale = new MapFunction<Long, Long>() {
        @Override
        public Long map(Long value) {
            return value / rate;
        }
    };

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(scale).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new FieldHoldsAnonymous().build(env.fromSequence(1, 9));
        env.execute();
    }
}
