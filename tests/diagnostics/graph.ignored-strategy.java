// Flink passes no chaining strategy on to a broadcast-state operator, nor to a factory that
// overrides getChainingStrategy(). Call startNewChain() on the next operator instead.
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        MapStateDescriptor<Long, Long> state = new MapStateDescriptor<>("rules", Types.LONG, Types.LONG);
        env.fromSequence(1, 9).connect(env.fromSequence(1, 3).broadcast(state))
                .process(new Rules())
                .disableChaining()
                .print();
        env.execute();
    }

    static class Rules extends BroadcastProcessFunction<Long, Long, Long> {
        public void processElement(Long n, ReadOnlyContext context, Collector<Long> out) {}

        public void processBroadcastElement(Long n, Context context, Collector<Long> out) {}
    }
}
