import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A function that was never assigned. */
public class RejectNullFunction {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        MapFunction<Long, Long> next = null;
        env.fromSequence(1, 9).map(next).print();
        env.execute();
    }
}
