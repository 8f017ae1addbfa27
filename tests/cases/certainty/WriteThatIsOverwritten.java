import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class WriteThatIsOverwritten {
    static class Box {
        int width = 2;
        String note = "";
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box used = new Box();
        if (System.getenv("AUDIT") != null) used.width = 1;
        used.width = 3;
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(used.width).print();
        env.execute();
    }
}
