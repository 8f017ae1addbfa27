import java.nio.file.Files;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

public class SecondInputHoldsBackOnFlink2 {
    static volatile boolean fired;

    /** Runs until the window has fired, and fails if it does not. */
    static class Ticks implements SourceFunction<Long> {
        public void run(SourceContext<Long> out) throws Exception {
            for (long time = 0; !fired; time += 100) {
                if (time == 30_000) throw new TimeoutException();
                out.collect(time);
                Thread.sleep(10);
            }
        }

        public void cancel() {}
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.addSource(new Ticks())
            .assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner((n, last) -> n))
            .union(env.fromSource(FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path(Files.createTempDirectory("empty").toUri()))
                .monitorContinuously(Duration.ofSeconds(1)).build(), WatermarkStrategy.noWatermarks(), "Files").map(Long::valueOf))
            .keyBy(n -> 0)
            .window(TumblingEventTimeWindows.of(Duration.ofMillis(500)))
            .reduce((a, b) -> a)
            .map(n -> fired = true);
        env.execute();
    }
}
