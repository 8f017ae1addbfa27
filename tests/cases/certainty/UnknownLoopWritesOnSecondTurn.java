// options: --otherwise file:audit --unanswerable
import java.io.File;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownLoopWritesOnSecondTurn {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        boolean first = true;
        for (String topic : new File("inbox").list()) {
            if (!first) env.disableOperatorChaining();
            first = false;
        }
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
