import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Two lambdas call one method.
public class HelperInLambda {
    private long rate = 3;

    private long scale(long value) {
        return value / rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(value -> scale(scale(value)))
                .filter(value -> scale(value) > 0)
                .print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HelperInLambda().build(env.fromSequence(1, 9));
        env.execute();
    }
}
