import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ElementChosenAtAddKeepsSize {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Object> all = new ArrayList<>();
        all.add(System.getenv("AUDIT") != null ? new int[1] : new int[2]);
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + all.size()).print();
        env.execute();
    }
}
