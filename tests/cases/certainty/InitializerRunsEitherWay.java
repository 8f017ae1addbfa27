import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InitializerRunsEitherWay {
    static class Defaults {
        static final List<String> TOPICS = List.of("orders", "refunds");
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) System.out.println(Defaults.TOPICS);
        List<String> topics = Defaults.TOPICS;
        for (String topic : topics) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
