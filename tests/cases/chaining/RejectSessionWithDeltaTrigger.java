import org.apache.flink.api.common.typeutils.base.LongSerializer;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.ProcessingTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.triggers.DeltaTrigger;

/** Session windows merge, and this trigger cannot. */
public class RejectSessionWithDeltaTrigger {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> n % 2)
                .window(ProcessingTimeSessionWindows.<Long>withDynamicGap(n -> 5L))
                .trigger(DeltaTrigger.of(2, (Long a, Long b) -> b - a, LongSerializer.INSTANCE))
                .sum(0)
                .print();
        env.execute();
    }
}
