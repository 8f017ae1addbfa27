import java.util.Collections;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

public class Job {
    public static class Account {
        public String total;

        public Account() {}

        public Account(long n) {
            total = "" + n;
        }

        @Override
        public String toString() {
            return "total " + total;
        }
    }

    public static class Lookup implements AsyncFunction<Account, String> {
        @Override
        public void asyncInvoke(Account account, ResultFuture<String> result) {
            result.complete(Collections.singleton("got " + account));
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        AsyncDataStream.orderedWait(numbers.map(n -> new Account(n)), new Lookup(), 1, TimeUnit.MINUTES)
                .uid("keep").print();
        env.execute();
    }
}
