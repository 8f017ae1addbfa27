import java.util.ArrayList;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class InheritedListMethodOnRival {
    static class Names extends ArrayList<String> { void grow() { super.add("a"); } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Names used = new Names(), spare = new Names();
        (System.getenv("AUDIT") != null ? used : spare).grow();
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + used.size()).print();
        env.execute();
    }
}
