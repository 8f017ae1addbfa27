import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;

// The operator carries the descriptor, which nothing cleans.
public class BroadcastDescriptorKeepsItsOuter {
    static class Ruled extends BroadcastProcessFunction<Long, Long, Long> {
        public void processElement(Long number, ReadOnlyContext context, Collector<Long> out) {}

        public void processBroadcastElement(Long rule, Context context, Collector<Long> out) {}
    }

    void build(StreamExecutionEnvironment env) throws Exception {
        DataStream<Long> numbers = env.fromSequence(1, 2);
        numbers.connect(numbers.broadcast(new MapStateDescriptor<Long, Long>("rules", Types.LONG, Types.LONG) {}))
                .process(new Ruled()).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new BroadcastDescriptorKeepsItsOuter().build(env);
        env.execute();
    }
}
