import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A parameter of the function hides the field.
public class ShadowedByParameter {
    private long rate = 3;

    class Scale implements MapFunction<Long, Long> {
        @Override
        public Long map(Long rate) throws Exception {
            return rate / ShadowedByParameter.this.rate;
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Scale()).print();
        numbers.map(new MapFunction<Long, Long>() {
            @Override
            public Long map(Long rate) throws Exception {
                return rate / ShadowedByParameter.this.rate;
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ShadowedByParameter().build(env.fromSequence(1, 9));
        env.execute();
    }
}
