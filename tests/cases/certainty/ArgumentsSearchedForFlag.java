// options: --otherwise arg:audit=yes --unanswerable
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ArgumentsSearchedForFlag {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        for (String argument : args) {
            if (argument.equals("--audit")) env.disableOperatorChaining();
        }
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
