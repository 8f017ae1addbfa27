import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The member class extends another.
public class ExtendsInnerClass {
    private long rate = 3;

    abstract class Base extends RichMapFunction<Long, Long> {
        long shift(long value) {
            return value + 1;
        }
    }

    class Scale extends Base {
        @Override
        public Long map(Long value) {
            return shift(value) / rate;
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Scale()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ExtendsInnerClass().build(env.fromSequence(1, 9));
        env.execute();
    }
}
