import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The method calls a getter, another method and itself.
public class HelperCallsHelpers {
    private long rate = 3;

    long getRate() {
        return rate;
    }

    private final List<Long> extras = new ArrayList<>(Arrays.asList(1L));

    private long scale(long value) throws IOException {
        return value > 99 ? scale(value / 2) : this.shift(value) / getRate();
    }

    private long shift(long rate) {
        return rate + extras.get(0) / this.rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new MapFunction<Long, Long>() {
            @Override
            public Long map(Long value) throws Exception {
                return scale(value);
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HelperCallsHelpers().build(env.fromSequence(1, 9));
        env.execute();
    }
}
