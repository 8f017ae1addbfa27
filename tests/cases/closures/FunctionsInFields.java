import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// One in a static field has no outer object. One in an instance field has, and its lambda twin does
// not use it.
public class FunctionsInFields {
    static final MapFunction<String, String> SHARED = new MapFunction<String, String>() {
        public String map(String text) { return text; }
    };
    final MapFunction<String, String> own = new MapFunction<String, String>() {
        public String map(String text) { return text; }
    };
    final MapFunction<String, String> twin = text -> text;

    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").map(SHARED).map(own).map(twin).map(own).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new FunctionsInFields().build(env);
        env.execute();
    }
}
