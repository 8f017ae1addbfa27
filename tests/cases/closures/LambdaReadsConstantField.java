import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A class would not read its outer object for a constant, but a lambda captures it.
public class LambdaReadsConstantField {
    private final String suffix = "!";

    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").map(text -> text + suffix).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new LambdaReadsConstantField().build(env);
        env.execute();
    }
}
