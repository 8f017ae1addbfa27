import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class DisableChaining {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).name("Requests").uid("requests")
            .map(request -> request * 3).name("Suspect").disableChaining()
            .print();
        env.execute();
    }
}
