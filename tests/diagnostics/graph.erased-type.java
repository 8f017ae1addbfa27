// Java erases the generics of a lambda, so Flink cannot see what a Collector or a tuple holds. Add
// returns(…) right after the call, or use a class.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
                .flatMap((Long n, Collector<Long> out) -> out.collect(n))
                .print();
        env.execute();
    }
}
