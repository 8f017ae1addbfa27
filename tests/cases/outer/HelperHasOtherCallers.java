import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The method is public, and the client calls it too.
public class HelperHasOtherCallers {
    private long rate = 3;

    public long scale(long value) {
        return value / rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        System.out.println(scale(6));
        numbers.map(value -> scale(value)).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HelperHasOtherCallers().build(env.fromSequence(1, 9));
        env.execute();
    }
}
