// A uid names one operator in a savepoint, so no two operators may share it. A helper that sets a
// fixed uid and is called twice is the usual cause.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> n + 1).uid("step").filter(n -> n > 2).uid("step").print();
        env.execute();
    }
}
