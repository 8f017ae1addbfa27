import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The job is never submitted, and main ends as if all were well.
public class FailureIsOnlyLogged {
    private String prefix = "> ";

    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").print();
        try {
            env.fromElements("a").map(text -> prefix + text).print();
        } catch (Exception e) {
            e.printStackTrace();
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new FailureIsOnlyLogged().build(env);
        env.execute();
    }
}
