// options: --otherwise env:AUDIT=1 --unanswerable
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalIsTargetOfCollector {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> used = new ArrayList<>(), spare = new ArrayList<>();
        Stream.of("a").collect(Collectors.toCollection(() -> System.getenv("AUDIT") != null ? used : spare));
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used.size()).print();
        env.execute();
    }
}
