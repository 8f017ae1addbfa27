import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The only thing wrong with these edges is that there are two. */
public class UnionAloneBreaksTheChain {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).union(env.fromSequence(10, 19)).map(n -> n + 1).print();
        env.execute();
    }
}
