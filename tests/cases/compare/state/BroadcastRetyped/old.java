import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;

public class Job {
    static final MapStateDescriptor<String, Long> RULES = new MapStateDescriptor<>("rules", Types.STRING, Types.LONG);

    public static class Keep extends BroadcastProcessFunction<Long, Long, String> {
        @Override
        public void processElement(Long n, ReadOnlyContext context, Collector<String> out) {}

        @Override
        public void processBroadcastElement(Long n, Context context, Collector<String> out) throws Exception {
            out.collect("has " + context.getBroadcastState(RULES).get("k"));
            context.getBroadcastState(RULES).put("k", n);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.connect(numbers.broadcast(RULES)).process(new Keep()).uid("keep").print();
        env.execute();
    }
}
