import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;

/** Flink does not look behind the inputs of this operator, so AUTOMATIC picks BATCH. */
public class BroadcastStateHidesUnboundedSource {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setRuntimeMode(RuntimeExecutionMode.AUTOMATIC);
        MapStateDescriptor<Long, Long> state = new MapStateDescriptor<>("rules", Types.LONG, Types.LONG);
        env.fromSequence(1, 9).connect(env.socketTextStream("localhost", 9999).broadcast(state))
                .process(new Rules())
                .print();
        env.execute();
    }

    static class Rules extends BroadcastProcessFunction<Long, String, Long> {
        public void processElement(Long n, ReadOnlyContext context, Collector<Long> out) {}

        public void processBroadcastElement(String rule, Context context, Collector<Long> out) {}
    }
}
