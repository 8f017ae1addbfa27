import java.util.Properties;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A class initialiser runs on the cluster as well, also through a helper: no warning.
public class StaticsThatTheClusterSetsToo {
    static Properties settings;
    static int built;

    static {
        load();
    }

    static void load() { settings = new Properties(); }

    static class Lookup implements MapFunction<String, String> {
        Lookup() { built++; }

        public String map(String key) { return settings.getProperty(key, key); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        load();
        env.fromElements("a").map(new Lookup()).print();
        env.execute();
    }
}
