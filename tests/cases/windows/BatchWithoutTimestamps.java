import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.time.Time;

public class BatchWithoutTimestamps {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setRuntimeMode(RuntimeExecutionMode.BATCH)
            .fromSequence(1, 9)
            .keyBy(n -> 0)
            .window(TumblingEventTimeWindows.of(Time.milliseconds(500)))
            .reduce((a, b) -> a)
            .print();
        env.execute();
    }
}
