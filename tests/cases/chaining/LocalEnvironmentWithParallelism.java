import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The argument of createLocalEnvironment is the default parallelism. */
public class LocalEnvironmentWithParallelism {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment(3);
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(env.getParallelism() * 2).print();
        env.execute();
    }
}
