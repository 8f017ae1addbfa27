import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The first job is fine, and the second is not. */
public class RejectForwardInSecondJob {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).print();
        env.execute("first");
        env.fromSequence(1, 9).forward().print().setParallelism(1);
        env.execute("second");
    }
}
