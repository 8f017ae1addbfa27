import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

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

        @Override
        public int hashCode() {
            return (int) total;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Account && ((Account) other).total == total;
        }
    }

    public static class Keep extends RichMapFunction<Long, String> {
        private transient MapState<Account, Long> state;

        @Override
        public void open(OpenContext context) {
            state = getRuntimeContext().getMapState(new MapStateDescriptor<>("kept", Account.class, Long.class));
        }

        @Override
        public String map(Long n) throws Exception {
            String before = "has " + state.get(new Account(1));
            state.put(new Account(1), n);
            return before;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> "all").map(new Keep()).uid("keep").print();
        env.execute();
    }
}
