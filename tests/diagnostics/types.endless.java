// Flink 2 extracts the element type of a List, a Set or a Map afresh, so it does not notice that
// the class is recursive. Flink 1 gives the field to Kryo.
// options: --flink 2.2
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Node {
        public List<Node> children;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Node()).print();
        env.execute();
    }
}
