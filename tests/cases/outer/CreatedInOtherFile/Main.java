import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Another file creates the member class.
public class Main {
    private final Rates rates = new Rates();

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(rates.new Scale()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new Main().build(env.fromSequence(1, 9));
        env.execute();
    }
}
