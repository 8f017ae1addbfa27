import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;

public class Job {
    public static class Account {
        public long total;
        public String owner;

        public Account() {}

        public Account(long n) {
            total = n;
        }

        @Override
        public String toString() {
            return "total " + total;
        }

        @Override
        public int hashCode() {
            return (int) total;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Account && ((Account) other).total == total;
        }
    }

    static final MapStateDescriptor<Account, Long> RULES = new MapStateDescriptor<>("rules", Account.class, Long.class);

    public static class Keep extends BroadcastProcessFunction<Long, Long, String> {
        @Override
        public void processElement(Long n, ReadOnlyContext context, Collector<String> out) {}

        @Override
        public void processBroadcastElement(Long n, Context context, Collector<String> out) throws Exception {
            out.collect("has " + context.getBroadcastState(RULES).get(new Account(1)));
            context.getBroadcastState(RULES).put(new Account(1), n);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.connect(numbers.broadcast(RULES)).process(new Keep()).uid("keep").print();
        env.execute();
    }
}
