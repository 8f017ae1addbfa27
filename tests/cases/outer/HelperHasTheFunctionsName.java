import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The function forwards to a method of its own name.
public class HelperHasTheFunctionsName {
    private long rate = 3;

    private Long map(Long value) {
        return value / rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new MapFunction<Long, Long>() {
            @Override
            public Long map(Long value) throws Exception {
                return HelperHasTheFunctionsName.this.map(value);
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HelperHasTheFunctionsName().build(env.fromSequence(1, 9));
        env.execute();
    }
}
