import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.CoMapFunction;

/** Flink accepts it, and drops the sink that nothing feeds. */
public class ConnectedIterationLeftOpen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).iterate().withFeedbackType(Types.LONG).map(new Either()).print();
        env.execute();
    }

    static class Either implements CoMapFunction<Long, Long, Long> {
        public Long map1(Long n) { return n; }

        public Long map2(Long n) { return n; }
    }
}
