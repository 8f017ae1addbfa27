import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

public class BoundedWithoutWatermarksOnFlink2 {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
            .assignTimestampsAndWatermarks(WatermarkStrategy.<Long>noWatermarks().withTimestampAssigner((n, last) -> n))
            .keyBy(n -> 0)
            .window(TumblingEventTimeWindows.of(Duration.ofMillis(500)))
            .reduce((a, b) -> a)
            .print();
        env.execute();
    }
}
