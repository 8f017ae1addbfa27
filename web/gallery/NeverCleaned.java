import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class NeverCleaned {
    void run() throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        WatermarkStrategy<Long> watermarks = WatermarkStrategy
            .<Long>forMonotonousTimestamps()
            .withTimestampAssigner(new SerializableTimestampAssigner<Long>() {
                @Override
                public long extractTimestamp(Long tick, long previous) {
                    return tick;
                }
            });
        env.fromSource(new NumberSequenceSource(1, 1000), watermarks, "Ticks")
            .uid("ticks")
            .print();
        env.execute();
    }

    public static void main(String[] args) throws Exception {
        new NeverCleaned().run();
    }
}
