import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The methods give tuples, as a result and as a key.
public class ReferenceGivesTuple {
    private long rate = 3;

    private Tuple2<Long, Long> pair(Long numbers) {
        return Tuple2.of(numbers, numbers / rate);
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(this::pair).print();
        numbers.keyBy(this::pair).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ReferenceGivesTuple().build(env.fromSequence(1, 9));
        env.execute();
    }
}
