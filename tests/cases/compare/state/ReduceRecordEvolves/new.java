import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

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

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.map(n -> new Account(n)).keyBy(account -> "all")
                .reduce((left, right) -> left).uid("keep").print();
        env.execute();
    }
}
