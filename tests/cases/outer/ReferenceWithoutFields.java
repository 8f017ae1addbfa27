import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// this::isEven captures the job for a method that reads no field.
public class ReferenceWithoutFields {
    private boolean isEven(long value) {
        return value % 2 == 0;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.filter(this::isEven).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new ReferenceWithoutFields().build(env.fromSequence(1, 9));
        env.execute();
    }
}
