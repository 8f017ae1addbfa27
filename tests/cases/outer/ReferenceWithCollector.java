import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

// Flink reads the output type from the method, which a lambda would hide.
public class ReferenceWithCollector {
    private long rate = 3;

    private void spread(Long value, Collector<String> out) {
        out.collect("n" + value / rate);
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.flatMap(this::spread).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ReferenceWithCollector().build(env.fromSequence(1, 9));
        env.execute();
    }
}
