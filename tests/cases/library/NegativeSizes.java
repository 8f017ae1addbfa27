import java.util.Arrays;
import java.util.Collections;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Each exception, or each result, names an operator.
public class NegativeSizes {
    static Object attempt(int which) {
        switch (which) {
            case 0: return "ab".repeat(-1);
            case 1: return Collections.nCopies(-2, "x");
            case 2: return Arrays.copyOf(new int[1], -3);
            case 3: return Arrays.copyOfRange(new int[3], 2, 1);
            case 4: return "ab".repeat(3) + "c".repeat(0) + "".repeat(2000000000);
            default: return "x".repeat(5000000).length();
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        for (int which = 0; which < 6; which++) {
            String name;
            try {
                name = "" + attempt(which);
            } catch (RuntimeException error) {
                name = error.getClass().getName() + ": " + error.getMessage();
            }
            env.fromSequence(1, 2).print().name(name);
        }
        env.execute();
    }
}
