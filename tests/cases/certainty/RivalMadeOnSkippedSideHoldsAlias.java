import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalMadeOnSkippedSideHoldsAlias {
    static class Box { final int[] held; Box(int[] held) { this.held = held; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int[] width = {1};
        Box box = new Box(new int[1]);
        if (System.getenv("AUDIT") != null) box = new Box(width);
        box.held[0] = 2;
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width[0]).print();
        env.execute();
    }
}
