import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class LambdaMadeButNeverRun {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Runnable tuning = null;
        if (System.getenv("AUDIT") != null) tuning = () -> env.setParallelism(2);
        System.out.println(tuning == null);
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
