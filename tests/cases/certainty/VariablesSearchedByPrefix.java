// options: --unanswerable
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class VariablesSearchedByPrefix {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        for (String name : System.getenv().keySet()) {
            if (name.startsWith("AUDIT")) env.disableOperatorChaining();
        }
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
