// forward() and reinterpretAsKeyedStream pair each producer task with one consumer task, so both
// ends need the same parallelism.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).setParallelism(2).forward().print().setParallelism(3);
        env.execute();
    }
}
