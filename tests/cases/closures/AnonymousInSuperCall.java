import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Inside super(...) there is no enclosing instance yet.
public class AnonymousInSuperCall {
    static class Base {
        Base(StreamExecutionEnvironment env, MapFunction<String, String> function) { env.fromElements("a").map(function).print(); }
    }

    static class Job extends Base {
        Job(StreamExecutionEnvironment env) {
            super(env, new MapFunction<String, String>() {
                public String map(String text) { return text; }
            });
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.getConfig().disableClosureCleaner();
        new Job(env);
        env.execute();
    }
}
