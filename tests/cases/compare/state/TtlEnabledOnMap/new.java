import java.time.Duration;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.StateTtlConfig;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Keep extends RichMapFunction<Long, String> {
        private transient MapState<String, Long> state;

        @Override
        public void open(OpenContext context) {
            MapStateDescriptor<String, Long> descriptor = new MapStateDescriptor<>("kept", Types.STRING, Types.LONG);
            descriptor.enableTimeToLive(StateTtlConfig.newBuilder(Duration.ofDays(1)).build());
            state = getRuntimeContext().getMapState(descriptor);
        }

        @Override
        public String map(Long n) throws Exception {
            String before = "has " + state.get("k");
            state.put("k", n);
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
