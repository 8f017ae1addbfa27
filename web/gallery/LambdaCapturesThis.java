import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class LambdaCapturesThis {
    private long threshold = 100;

    void run() throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).uid("numbers")
            .filter(amount -> amount > threshold)
            .print();
        env.execute();
    }

    public static void main(String[] args) throws Exception {
        new LambdaCapturesThis().run();
    }
}
