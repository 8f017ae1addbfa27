import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The null becomes the outer object of a Plain, which never uses it.
public class NulledOuterIsOnlyPassedOn {
    void build(StreamExecutionEnvironment env) throws Exception {
        class Plain {
            String text() { return "plain"; }
        }
        class Maker implements MapFunction<String, String> {
            public String map(String text) {
                return new Object() {
                    String make() { return new Plain().text(); }
                }.make();
            }
        }
        env.fromElements("a").map(new Maker()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new NulledOuterIsOnlyPassedOn().build(env);
        env.execute();
    }
}
