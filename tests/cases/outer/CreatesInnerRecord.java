import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The function creates another inner class.
public class CreatesInnerRecord {
    class Box {
        long content;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(value -> new Box().content + value).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new CreatesInnerRecord().build(env.fromSequence(1, 9));
        env.execute();
    }
}
