// In BATCH mode an edge between tasks is written out whole, so a buffer timeout on its producer has
// no meaning, and Flink rejects it.
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setRuntimeMode(RuntimeExecutionMode.BATCH);
        env.fromSequence(1, 9).setBufferTimeout(5).rebalance().print();
        env.execute();
    }
}
