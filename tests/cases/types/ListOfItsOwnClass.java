import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Flink 2 overflows its stack on this class.
public class ListOfItsOwnClass {
    public static class Node {
        public List<Node> children;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Node()).print();
        env.execute();
    }
}
