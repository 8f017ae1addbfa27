import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.time.Time;

public class BoundedWithoutTimestamps {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
            .windowAll(SlidingEventTimeWindows.of(Time.milliseconds(4), Time.milliseconds(2)))
            .reduce((a, b) -> a)
            .print();
        env.execute();
    }
}
