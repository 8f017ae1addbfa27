import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// One fix has to mend both.
public class OuterFieldAndBadFieldTogether {
    private String suffix = "!";

    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").map(new MapFunction<String, String>() {
            private final Object lock = new Object();

            public String map(String text) {
                synchronized (lock) {
                    return text + suffix;
                }
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new OuterFieldAndBadFieldTogether().build(env);
        env.execute();
    }
}
