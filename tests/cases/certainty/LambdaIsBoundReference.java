import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class LambdaIsBoundReference {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> topics = new ArrayList<>(List.of("orders"));
        Consumer<String> add = topics::add;
        Optional.ofNullable(System.getenv("AUDIT")).ifPresent(add);
        for (String topic : topics) env.fromSequence(1, 9).name(topic).print();
        env.execute();
    }
}
