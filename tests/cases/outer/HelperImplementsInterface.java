import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The method overrides one of an interface.
public class HelperImplementsInterface implements java.util.function.LongUnaryOperator {
    private long rate = 3;

    @Override
    public long applyAsLong(long value) {
        return value / rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(value -> applyAsLong(value)).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HelperImplementsInterface().build(env.fromSequence(1, 9));
        env.execute();
    }
}
