// A function is still null when the stream is built, as a field is that only open() or another
// method sets.
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        MapFunction<Long, Long> next = null;
        env.fromSequence(1, 9).map(next).print();
        env.execute();
    }
}
