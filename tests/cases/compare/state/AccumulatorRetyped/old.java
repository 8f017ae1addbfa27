import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.AggregatingState;
import org.apache.flink.api.common.state.AggregatingStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Total implements AggregateFunction<Long, Long, String> {
        public Long createAccumulator() {
            return 0L;
        }

        public Long add(Long n, Long sum) {
            return sum + n;
        }

        public String getResult(Long sum) {
            return "has " + sum;
        }

        public Long merge(Long left, Long right) {
            return left;
        }
    }

    public static class Keep extends RichMapFunction<Long, String> {
        private transient AggregatingState<Long, String> state;

        @Override
        public void open(OpenContext context) {
            state = getRuntimeContext().getAggregatingState(new AggregatingStateDescriptor<>("kept", new Total(), Types.LONG));
        }

        @Override
        public String map(Long n) throws Exception {
            state.add(n);
            return state.get();
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.keyBy(n -> "all").map(new Keep()).uid("keep").print();
        env.execute();
    }
}
