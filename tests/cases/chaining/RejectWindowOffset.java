import java.time.Duration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** The offset must be smaller than the window. */
public class RejectWindowOffset {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> n % 2)
                .window(TumblingEventTimeWindows.of(Duration.ofHours(1), Duration.ofHours(-8)))
                .sum(0)
                .print();
        env.execute();
    }
}
