// options: --otherwise env:AUDIT=3
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class LoopMakesNewObjectsForEver {
    static class Node { Node before; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Node last = null;
        for (int i = Integer.parseInt(System.getenv().getOrDefault("AUDIT", "0")); i > 0; i--) { Node next = new Node(); next.before = last; last = next; }
        System.out.println(last == null);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
