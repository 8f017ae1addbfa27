import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A field initializer refers to a method.
public class FieldHoldsReference {
    private long rate = 3;

    private long scale(long value) {
        return value / rate;
    }

    final MapFunction<Long, Long> function = this::scale;

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(function).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new FieldHoldsReference().build(env.fromSequence(1, 9));
        env.execute();
    }
}
