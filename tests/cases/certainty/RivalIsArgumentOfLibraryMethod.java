import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class RivalIsArgumentOfLibraryMethod {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<String> used = new ArrayList<>(), spare = new ArrayList<>();
        List<String> chosen = System.getenv("AUDIT") != null ? used : spare;
        Stream.of("a", "b").forEach(chosen::add);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used.size()).print();
        env.execute();
    }
}
