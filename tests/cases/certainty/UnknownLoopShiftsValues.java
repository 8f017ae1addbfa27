// options: --otherwise file:audit --unanswerable
import java.io.File;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownLoopShiftsValues {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int width = 2;
        int next = 2;
        int turns = new File("inbox").list().length;
        for (int turn = 0; turn < turns; turn++) {
            width = next;
            next = 3;
        }
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(width).print();
        env.execute();
    }
}
