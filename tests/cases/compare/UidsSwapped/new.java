import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The sums have traded uids, and so they trade state. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        DataStream<Long> hundreds = numbers.map(n -> n * 100);
        DataStream<Long> tens = numbers.map(n -> n * 10);
        hundreds.keyBy(n -> "all").reduce((a, b) -> a + b).uid("second").print("hundreds");
        tens.keyBy(n -> "all").reduce((a, b) -> a + b).uid("first").print("tens");
        env.execute();
    }
}
