import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// An anonymous class calls a getter.
public class GetterInAnonymous {
    private long rate = 3;

    long getRate() {
        return rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new MapFunction<Long, Long>() {
            @Override
            public Long map(Long value) throws Exception {
                return value / getRate();
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new GetterInAnonymous().build(env.fromSequence(1, 9));
        env.execute();
    }
}
