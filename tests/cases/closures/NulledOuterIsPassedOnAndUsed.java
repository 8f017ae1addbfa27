import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The null becomes the outer object of a Reader, whose constructor uses it.
public class NulledOuterIsPassedOnAndUsed {
    String label = "outer";

    void build(StreamExecutionEnvironment env) throws Exception {
        class Reader {
            final String text;

            Reader() { text = label; }
        }
        class Maker implements MapFunction<String, String> {
            public String map(String text) {
                return new Object() {
                    String make() { return new Reader().text; }
                }.make();
            }
        }
        env.fromElements("a").map(new Maker()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new NulledOuterIsPassedOnAndUsed().build(env);
        env.execute();
    }
}
