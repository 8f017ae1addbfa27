import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.util.Collector;

/** A join needs its function's type at once, and takes no returns(). */
public class RejectErasedJoinLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).coGroup(env.fromSequence(1, 9)).where(n -> n).equalTo(n -> n)
                .window(GlobalWindows.create())
                .apply((Iterable<Long> left, Iterable<Long> right, Collector<Long> out) -> out.collect(1L))
                .print();
        env.execute();
    }
}
