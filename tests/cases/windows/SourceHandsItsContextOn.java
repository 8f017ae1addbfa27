import java.util.concurrent.TimeoutException;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.SourceFunction;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.time.Time;

public class SourceHandsItsContextOn {
    static volatile boolean fired;

    /** Runs until the window has fired, and fails if it does not. */
    static class Ticks implements SourceFunction<Long> {
        public void run(SourceContext<Long> out) throws Exception {
            for (long time = 0; !fired; time += 100) {
                if (time == 30_000) throw new TimeoutException();
                emit(out, time);
                Thread.sleep(10);
            }
        }

        public void cancel() {}

        static void emit(SourceContext<Long> out, long time) {
            out.collectWithTimestamp(time, time);
            out.emitWatermark(new Watermark(time));
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.addSource(new Ticks())
            .keyBy(n -> 0)
            .window(TumblingEventTimeWindows.of(Time.milliseconds(500)))
            .reduce((a, b) -> a)
            .map(n -> fired = true);
        env.execute();
    }
}
