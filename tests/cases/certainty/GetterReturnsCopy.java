import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class GetterReturnsCopy {
    static class Settings {
        private final List<String> topics = List.of("orders");

        List<String> topics() { return new ArrayList<>(topics); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Settings settings = new Settings();
        if (System.getenv("AUDIT") != null) settings.topics().add("audit");
        List<String> topics = settings.topics();
        for (String topic : topics) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
