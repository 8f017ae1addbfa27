import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class WriteAfterLastRead {
    static class Box {
        int width = 2;
        String note = "";
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box used = new Box();
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(used.width).print();
        if (System.getenv("AUDIT") != null) used.width = 3;
        System.out.println(used.width);
        env.execute();
    }
}
