import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class AliasChosenAmongUnused {
    static class Box {
        int width = 2;
        String note = "";
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box used = new Box();
        Box first = new Box();
        Box second = new Box();
        Box target = System.getenv("AUDIT") != null ? first : second;
        target.width = 3;
        System.out.println(first.width);
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(used.width).print();
        env.execute();
    }
}
