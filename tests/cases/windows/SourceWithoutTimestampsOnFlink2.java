import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

public class SourceWithoutTimestampsOnFlink2 {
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
            .keyBy(n -> 0)
            .window(TumblingEventTimeWindows.of(Duration.ofMillis(500)))
            .reduce((a, b) -> a)
            .map(n -> fired = true);
        env.execute();
    }
}
