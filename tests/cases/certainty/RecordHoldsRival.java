import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RecordHoldsRival {
    record Slot(int[] held) {}

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] used = {1}, spare = {1};
        Slot slot = System.getenv("AUDIT") != null ? new Slot(used) : new Slot(spare);
        slot.held()[0]++;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used[0]).print();
        env.execute();
    }
}
