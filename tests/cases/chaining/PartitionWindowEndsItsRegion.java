// options: --set execution.runtime-mode=BATCH --set execution.batch-shuffle-mode=ALL_EXCHANGES_PIPELINED
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Its output blocks even where the job asks for pipelined exchanges. */
public class PartitionWindowEndsItsRegion {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).fullWindowPartition().reduce((a, b) -> a + b)
                .map(n -> n + 1)
                .map(n -> n + 2)
                .rebalance()
                .print();
        env.execute();
    }
}
