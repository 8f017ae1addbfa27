import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Overloads of the method take one and two arguments.
public class HelperIsOverloaded {
    private long rate = 3;

    private long scale(long value) {
        return value / rate;
    }

    private long scale(String text) {
        return text.length();
    }

    private long scale(long value, long by) {
        return value * by;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(value -> scale(value) + scale("ab")).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HelperIsOverloaded().build(env.fromSequence(1, 9));
        env.execute();
    }
}
