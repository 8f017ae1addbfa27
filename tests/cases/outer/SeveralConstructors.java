import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// One constructor calls another, which takes any number of arguments.
public class SeveralConstructors {
    private long rate = 3;

    class Scale implements MapFunction<Long, Long> {
        private final int count;

        Scale() {
            this("a", "b");
        }

        Scale(String... labels) {
            super();
            count = labels.length;
        }

        @Override
        public Long map(Long value) throws Exception {
            return value / rate + count;
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Scale()).map(new Scale("c")).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new SeveralConstructors().build(env.fromSequence(1, 9));
        env.execute();
    }
}
