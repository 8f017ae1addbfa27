import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Both fail only with the job graph, where the head of a chain waits for the rest.
public class ChainHeadIsSerializedLast {
    static class First {}

    static class Second {}

    static class Holder implements MapFunction<Long, Long> {
        Object held;

        Holder(Object held) { this.held = held; }

        public Long map(Long number) { return number; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Holder head = new Holder(null);
        Holder tail = new Holder(null);
        env.fromSequence(1, 2).rebalance().map(head).map(tail).print();
        head.held = new First();
        tail.held = new Second();
        env.execute();
    }
}
