import java.time.Duration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;

public class BoundedWithoutTimestampsOnFlink2 {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
            .windowAll(SlidingEventTimeWindows.of(Duration.ofMillis(4), Duration.ofMillis(2)))
            .reduce((a, b) -> a)
            .print();
        env.execute();
    }
}
