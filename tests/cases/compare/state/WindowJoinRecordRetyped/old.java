import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger;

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

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        DataStream<Account> accounts = numbers.map(n -> new Account(n));
        accounts.join(accounts).where(account -> "all").equalTo(account -> "all")
                .window(GlobalWindows.create()).trigger(CountTrigger.of(2))
                .apply((left, right) -> left + " " + right, Types.STRING).print();
        env.execute();
    }
}
