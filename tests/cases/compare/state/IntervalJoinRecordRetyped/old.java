import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.ProcessJoinFunction;
import org.apache.flink.util.Collector;

public class Job {
    public static class Account {
        public long total;

        public Account() {}

        public Account(long n) {
            total = n;
        }

        @Override
        public String toString() {
            return "total " + total;
        }
    }

    public static class Match extends ProcessJoinFunction<Account, Account, String> {
        @Override
        public void processElement(Account left, Account right, Context context, Collector<String> out) {
            out.collect(left + " " + right);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        DataStream<Account> accounts = numbers.map(n -> new Account(n))
                .assignTimestampsAndWatermarks(WatermarkStrategy.<Account>noWatermarks().withTimestampAssigner((account, old) -> 1));
        accounts.keyBy(account -> "all").intervalJoin(accounts.keyBy(account -> "all"))
                .between(Duration.ZERO, Duration.ofDays(1)).process(new Match()).uid("keep").print();
        env.execute();
    }
}
