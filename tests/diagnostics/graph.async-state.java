// From Flink 2.1 on, only operators that have an async-state variant may follow enableAsyncState():
// flatMap, process, reduce, windows and the interval join.
// options: --flink 2.2
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> n % 2).enableAsyncState().map(n -> n + 1).print();
        env.execute();
    }
}
