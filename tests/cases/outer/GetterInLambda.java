import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A lambda calls a getter, and reads its field too.
public class GetterInLambda {
    private long rate = 3;

    long getRate() {
        return rate;
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(value -> value / this.getRate() / rate).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new GetterInLambda().build(env.fromSequence(1, 9));
        env.execute();
    }
}
