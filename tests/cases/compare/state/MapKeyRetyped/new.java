import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Keep extends RichMapFunction<Long, String> {
        private transient MapState<Long, Long> state;

        @Override
        public void open(OpenContext context) {
            state = getRuntimeContext().getMapState(new MapStateDescriptor<>("kept", Types.LONG, Types.LONG));
        }

        @Override
        public String map(Long n) throws Exception {
            String before = "has " + state.get(1L);
            state.put(1L, n);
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
