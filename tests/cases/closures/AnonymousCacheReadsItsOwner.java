import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The map's subclass reads the function, which is cleaned after the map is checked.
public class AnonymousCacheReadsItsOwner {
    class Cached implements MapFunction<String, String> {
        int capacity = 8;
        Map<String, String> cache = new LinkedHashMap<String, String>() {
            protected boolean removeEldestEntry(Map.Entry<String, String> eldest) { return size() > capacity; }
        };

        public String map(String text) { return text; }
    }

    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").map(new Cached()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new AnonymousCacheReadsItsOwner().build(env);
        env.execute();
    }
}
