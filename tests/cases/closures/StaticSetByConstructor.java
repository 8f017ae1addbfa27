import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The constructor runs on the client only, and a helper reads the static.
public class StaticSetByConstructor {
    static class Settings {
        static String prefix;

        static String apply(String text) { return prefix.concat(text); }
    }

    static class Prefix implements MapFunction<String, String> {
        Prefix(String prefix) { Settings.prefix = prefix; }

        public String map(String text) { return Settings.apply(text); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Prefix("> ")).print();
        env.execute();
    }
}
