import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

// The job states the type that the method collects.
public class ReferenceHasItsType {
    private long rate = 3;

    private void spread(long value, Collector<String> out) {
        out.collect("n" + value / rate);
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.flatMap(this::spread).returns(Types.STRING).filter(text -> text.isEmpty()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ReferenceHasItsType().build(env.fromSequence(1, 9));
        env.execute();
    }
}
