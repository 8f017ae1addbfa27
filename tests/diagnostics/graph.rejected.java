// Flink rejects a call or the graph. The diagnostic quotes Flink's exception and points at the code
// that causes it.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(0).print();
        env.execute();
    }
}
