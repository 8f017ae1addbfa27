import java.time.Duration;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger;

public class Job {
    public static class Total implements AggregateFunction<Long, Double, String> {
        public Double createAccumulator() {
            return 0.0;
        }

        public Double add(Long n, Double sum) {
            return sum + n;
        }

        public String getResult(Double sum) {
            return "has " + sum;
        }

        public Double merge(Double left, Double right) {
            return left;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> "all")
                .window(TumblingProcessingTimeWindows.of(Duration.ofDays(36500)))
                .trigger(CountTrigger.of(1))
                .aggregate(new Total()).uid("keep").print();
        env.execute();
    }
}
