import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InitializerRegistersTopic {
    static final List<String> topics = new ArrayList<>(List.of("orders"));

    static class Audit {
        static { topics.add("audit"); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) new Audit();
        for (String topic : topics) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
