import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** returns() comes after another call has read the type. */
public class RejectLateReturns {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        SingleOutputStreamOperator<Long> next = env.fromSequence(1, 9).map(n -> n + 1);
        next.print();
        next.returns(Types.LONG);
        env.execute();
    }
}
