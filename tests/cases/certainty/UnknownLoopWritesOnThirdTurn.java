// options: --otherwise file:audit --unanswerable
import java.io.File;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownLoopWritesOnThirdTurn {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        int seen = 0;
        for (String topic : String.join(",x,", new File("inbox").list()).split(",")) {
            if (++seen == 3) env.setParallelism(2);
        }
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
