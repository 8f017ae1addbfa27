// options: --uncertain
import org.apache.flink.streaming.api.environment.LocalStreamEnvironment;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The test is true in an IDE and false on a cluster. */
public class LocalBranchIsAnAssumption {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (env instanceof LocalStreamEnvironment) {
            env.setParallelism(1);
        }
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
