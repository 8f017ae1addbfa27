import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Account {
        public Map<String, Long> a;

        public Account(long n) {
            a = new HashMap<>(Map.of("k", n));
        }

        @Override
        public String toString() {
            return "" + a;
        }
    }

    public static class Keep extends RichMapFunction<Long, String> {
        private transient ValueState<Account> state;

        @Override
        public void open(OpenContext context) {
            state = getRuntimeContext().getState(new ValueStateDescriptor<>("kept", Account.class));
        }

        @Override
        public String map(Long n) throws Exception {
            Account before = state.value();
            state.update(new Account(n));
            return before == null ? "empty" : "has " + before;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> "all").map(new Keep()).uid("keep").print();
        env.execute();
    }
}
