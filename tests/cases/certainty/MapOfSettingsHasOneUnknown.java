import java.util.HashMap;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class MapOfSettingsHasOneUnknown {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Map<String, String> settings = new HashMap<>();
        settings.put("name", "orders");
        settings.put("host", System.getenv("AUDIT"));
        if (System.getenv("AUDIT") != null) settings.put("level", "debug");
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + settings.get("name")).print();
        env.execute();
    }
}
