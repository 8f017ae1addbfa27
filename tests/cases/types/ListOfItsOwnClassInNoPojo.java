import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ListOfItsOwnClassInNoPojo {
    /** Flink looks for the constructor only after the fields. */
    public static class Node {
        public List<Node> children;

        public Node(long id) {}
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Node(n)).print();
        env.execute();
    }
}
