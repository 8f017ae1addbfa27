import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A superclass has the method and its field.
public class HelperIsInherited extends ScalingJob {
    private long offset = 1;

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(value -> scale(value) + offset).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HelperIsInherited().build(env.fromSequence(1, 9));
        env.execute();
    }
}

class ScalingJob {
    protected long rate = 3;

    protected long scale(long value) {
        return value / rate;
    }
}
