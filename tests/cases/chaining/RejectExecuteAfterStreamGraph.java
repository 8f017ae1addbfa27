import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** getStreamGraph() has taken the operators, so execute() finds none. */
public class RejectExecuteAfterStreamGraph {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> n * 2).print();
        env.getStreamGraph();
        env.execute();
    }
}
