import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// In a generic method, a lambda is erased to the bound and a class takes its input's type.
public class GenericHelperKeepsItsVariable {
    static <T> DataStream<T> viaLambda(DataStream<T> in) {
        return in.map(value -> value);
    }

    static <T> DataStream<T> viaClass(DataStream<T> in) {
        return in.map(new MapFunction<T, T>() {
            public T map(T value) { return value; }
        });
    }

    static <T> DataStream<T> stated(DataStream<T> in) {
        return in.map(value -> value).returns(in.getType());
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        viaLambda(env.fromSequence(1, 9)).print();
        viaClass(env.fromSequence(1, 9)).print();
        stated(env.fromSequence(1, 9)).print();
        env.execute();
    }
}
