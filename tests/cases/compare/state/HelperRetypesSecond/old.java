import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static <T> ValueState<T> stateOf(RuntimeContext context, String name, Class<T> type) {
        return context.getState(new ValueStateDescriptor<>("app-" + name, type));
    }

    public static class Keep extends RichMapFunction<Long, String> {
        private transient ValueState<Long> first;
        private transient ValueState<Long> second;

        @Override
        public void open(OpenContext context) {
            first = stateOf(getRuntimeContext(), "first", Long.class);
            second = stateOf(getRuntimeContext(), "second", Long.class);
        }

        @Override
        public String map(Long n) throws Exception {
            String before = first.value() + " " + second.value();
            first.update(n);
            second.update(n);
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
