import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SkippedSideSetsParallelismThatIsRead {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) env.setParallelism(2);
        int width = env.getParallelism();
        env.setParallelism(3);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + width).print();
        env.execute();
    }
}
