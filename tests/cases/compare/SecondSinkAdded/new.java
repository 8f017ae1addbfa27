import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A second chained consumer changes the sum's ID. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        DataStream<Long> sums = numbers.keyBy(n -> "all").reduce((a, b) -> a + b);
        sums.print();
        sums.print("copy");
        env.execute();
    }
}
