import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A field and a constructor parameter of the member class hide the field.
public class ShadowedInConstructor {
    private long rate = 3;

    class Scale implements MapFunction<Long, Long> {
        private final long rate;

        Scale(long rate) {
            this.rate = rate * ShadowedInConstructor.this.rate;
        }

        @Override
        public Long map(Long value) throws Exception {
            return value / rate / ShadowedInConstructor.this.rate;
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        long rate = 2;
        numbers.map(new Scale(rate)).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ShadowedInConstructor().build(env.fromSequence(1, 9));
        env.execute();
    }
}
