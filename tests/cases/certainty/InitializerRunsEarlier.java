import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InitializerRunsEarlier {
    static int width = 2;

    static class Snapshot {
        static final int WIDTH = width;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) System.out.println(Snapshot.WIDTH);
        width = 3;
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(Snapshot.WIDTH).print();
        env.execute();
    }
}
