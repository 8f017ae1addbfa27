import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The function reads a local and the field that it hides.
public class ShadowedByLocal {
    private long rate = 3;

    void build(DataStream<Long> numbers) throws Exception {
        long rate = 2;
        numbers.map(new MapFunction<Long, Long>() {
            @Override
            public Long map(Long value) throws Exception {
                return value / rate / ShadowedByLocal.this.rate;
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ShadowedByLocal().build(env.fromSequence(1, 9));
        env.execute();
    }
}
