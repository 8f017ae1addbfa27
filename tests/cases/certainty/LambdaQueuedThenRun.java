// options: --otherwise property:audit=true
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class LambdaQueuedThenRun {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Runnable> tunings = new ArrayList<>();
        if (Boolean.getBoolean("audit")) tunings.add(env::disableOperatorChaining);
        tunings.forEach(Runnable::run);
        env.fromSequence(1, 9).print();
        env.execute();
    }
}
