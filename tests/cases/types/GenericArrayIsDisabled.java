// options: --set pipeline.generic-types=false
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GenericArrayIsDisabled {
    public static class Node {
        public Node[] children;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Node()).print();
        env.execute();
    }
}
