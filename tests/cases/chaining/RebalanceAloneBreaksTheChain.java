import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The parallelism is equal, and only the partitioner breaks the edge. */
public class RebalanceAloneBreaksTheChain {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).rebalance().map(n -> n + 1).print();
        env.execute();
    }
}
