import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The job is built by an inner class, and the function reads both objects.
public class InnerOfInner {
    private long rate = 3;

    class Stage {
        private long offset = 1;

        void add(DataStream<Long> numbers) {
            numbers.map(value -> value / rate + offset).print();
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        new Stage().add(numbers);
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new InnerOfInner().build(env.fromSequence(1, 9));
        env.execute();
    }
}
