import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class StartNewChain {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).name("Requests").uid("requests")
            .map(request -> request * 3).name("Score").startNewChain()
            .print();
        env.execute();
    }
}
