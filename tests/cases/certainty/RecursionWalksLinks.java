import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RecursionWalksLinks {
    static class Node { Node next; int width = 1; Node(Node next) { this.next = next; } }
    static void walk(Node node) { if (System.getenv("AUDIT") != null) { node.width = 2; if (node.next != null) walk(node.next); } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Node last = new Node(null);
        walk(new Node(new Node(new Node(new Node(last)))));
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + last.width).print();
        env.execute();
    }
}
