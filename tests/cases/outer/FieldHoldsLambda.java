import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A field initializer makes the lambda before the constructor sets the rate.
public class FieldHoldsLambda {
    private long rate;
    private final MapFunction<Long, Long> scale = value -> value / rate;

    FieldHoldsLambda(long rate) {
        this.rate = rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(scale).map(this.scale).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new FieldHoldsLambda(3).build(env.fromSequence(1, 9));
        env.execute();
    }
}
