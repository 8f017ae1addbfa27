import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class AliasChosenByIndex {
    static class Box {
        int width = 2;
        String note = "";
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box[] boxes = {new Box(), new Box()};
        Box used = boxes[1];
        boxes[System.getenv("AUDIT") != null ? 1 : 0].width = 3;
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(used.width).print();
        env.execute();
    }
}
