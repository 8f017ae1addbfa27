import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A parallelism of -1 takes the value that the job has at execute(). */
public class DefaultParallelismIsReadLate {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(-1).print();
        env.setParallelism(2);
        env.execute();
    }
}
