import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The anonymous class names a type parameter of the method.
public class GenericMethod {
    private long rate = 3;

    <T> DataStream<T> sample(DataStream<T> values) {
        return values.filter(new FilterFunction<T>() {
            @Override
            public boolean filter(T value) {
                return value.hashCode() % rate == 0;
            }
        });
    }

    void build(DataStream<Long> numbers) throws Exception {
        sample(numbers).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new GenericMethod().build(env.fromSequence(1, 9));
        env.execute();
    }
}
