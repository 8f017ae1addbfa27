import java.time.Duration;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger;

public class Job {
    public static class Account {
        public long total;
        public String owner;

        public Account() {}

        public Account(long n) {
            total = n;
            owner = "o" + n;
        }

        @Override
        public String toString() {
            return "total " + total;
        }
    }

    public static class Total implements AggregateFunction<Long, Account, String> {
        public Account createAccumulator() {
            return new Account(0);
        }

        public Account add(Long n, Account sum) {
            return new Account(sum.total + n);
        }

        public String getResult(Account sum) {
            return "has " + sum;
        }

        public Account merge(Account left, Account right) {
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
