import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// this::scale captures the job.
public class ReferenceToHelper {
    private long rate = 3;

    private long scale(long value) {
        return value / rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(this::scale).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ReferenceToHelper().build(env.fromSequence(1, 9));
        env.execute();
    }
}
