import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class AliasChosenThenWritten {
    static class Box {
        int width = 2;
        String note = "";
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box used = new Box();
        Box target = new Box();
        if (System.getenv("AUDIT") != null) target = used;
        target.width = 3;
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(used.width).print();
        env.execute();
    }
}
