// options: --otherwise env:AUDIT=5
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class LoopWalksFarAlongLinks {
    static class Node { Node next; int width = 1; Node(Node next) { this.next = next; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Node last = new Node(null);
        Node node = new Node(new Node(new Node(new Node(new Node(last)))));
        int steps = Integer.parseInt(System.getenv().getOrDefault("AUDIT", "0"));
        for (int i = 0; i < steps; i++) node = node.next;
        node.width = 3;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + last.width).print();
        env.execute();
    }
}
