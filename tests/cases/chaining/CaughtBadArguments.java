import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.ProcessJoinFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

// Each sink is named after the message with which Flink refuses an argument.
public class CaughtBadArguments {
    static DataStream<Long> numbers;

    static class Join extends ProcessJoinFunction<Long, Long, Long> {
        public void processElement(Long left, Long right, Context context, Collector<Long> out) {}
    }

    static void check(Runnable call) {
        try {
            call.run();
        } catch (IllegalArgumentException error) {
            numbers.print().name(error.getMessage());
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        numbers = env.fromSequence(1, 2);
        check(() -> new OutputTag<>("", Types.LONG));
        check(() -> env.getCheckpointConfig().setCheckpointTimeout(0));
        check(() -> WatermarkStrategy.noWatermarks().withIdleness(Duration.ZERO));
        check(() -> numbers.keyBy(number -> number).window(TumblingEventTimeWindows.of(Duration.ofSeconds(1)))
                .allowedLateness(Duration.ofSeconds(-1)));
        check(() -> numbers.keyBy(number -> number).intervalJoin(numbers.keyBy(number -> number))
                .between(Duration.ofSeconds(5), Duration.ofSeconds(1)).process(new Join()));
        numbers.print().name(new OutputTag<>("late", Types.LONG).getId() + Join.class.getEnclosingClass().getName()
                + Duration.class.getPackageName());
        env.execute();
    }
}
