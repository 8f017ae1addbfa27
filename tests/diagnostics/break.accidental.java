// Nothing in the job's logic needs this break, and no call asks for it. It comes from a stray
// parallelism, an inherited slot group, a yielding operator behind a legacy source, or an
// operator that sets no chaining strategy. Each record is serialized and changes threads there.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(4);
        env.fromSequence(1, 1000).map(n -> n * 2).setParallelism(2).print();
        env.execute();
    }
}
