import java.util.Arrays;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class LoopInHelperReturnsEarly {
    static String find(List<String> names) { for (String name : names) { if (System.getenv(name) != null) return name; } return "none"; }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream(find(Arrays.asList("HOST", "AUDIT")), 9999).print();
        env.execute();
    }
}
