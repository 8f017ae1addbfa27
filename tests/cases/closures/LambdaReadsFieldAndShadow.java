import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The parameter hides the field of the same name, which only `this` reaches.
public class LambdaReadsFieldAndShadow {
    private String text = "!";
    private int count = 2;

    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").map(text -> text + this.text + count).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new LambdaReadsFieldAndShadow().build(env);
        env.execute();
    }
}
