import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A new maximum takes the sum's place and its ID. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> "all").max(0).filter(n -> n > 0);
        numbers.keyBy(n -> "all").reduce((a, b) -> a + b).print();
        env.execute();
    }
}
