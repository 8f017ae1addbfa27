import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The functions and the method name the type parameter.
public class GenericOuterIsNamed<T extends Comparable<T>> {
    private T fallback;

    private T orFallback(T value) {
        return value == null ? fallback : value;
    }

    class Fill implements MapFunction<T, T> {
        @Override
        public T map(T value) {
            return orFallback(value);
        }
    }

    void build(DataStream<T> values) {
        Fill fill = new Fill();
        values.map(fill).filter(new FilterFunction<T>() {
            @Override
            public boolean filter(T value) {
                return value.compareTo(fallback) > 0;
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        GenericOuterIsNamed<Long> job = new GenericOuterIsNamed<>();
        job.fallback = 1L;
        job.build(env.fromSequence(1, 9));
        env.execute();
    }
}
