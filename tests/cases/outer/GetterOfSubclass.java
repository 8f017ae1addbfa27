import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The getter is abstract, and a subclass gives the value.
public abstract class GetterOfSubclass {
    protected abstract long rate();

    static class Triple extends GetterOfSubclass {
        @Override
        protected long rate() {
            return 3;
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(value -> value / rate()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new Triple().build(env.fromSequence(1, 9));
        env.execute();
    }
}
