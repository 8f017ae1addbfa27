import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A member class calls a getter.
public class GetterInMember {
    private long rate = 3;

    long getRate() {
        return rate;
    }

    class Scale implements MapFunction<Long, Long> {
        @Override
        public Long map(Long value) throws Exception {
            return value / getRate();
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Scale()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new GetterInMember().build(env.fromSequence(1, 9));
        env.execute();
    }
}
