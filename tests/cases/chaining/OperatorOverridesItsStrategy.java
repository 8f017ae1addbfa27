import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.ChainingStrategy;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** An override wins over the default, and over disableChaining(). */
public class OperatorOverridesItsStrategy {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).transform("Fixed", Types.LONG, new Fixed()).disableChaining().print();
        env.execute();
    }

    static class Fixed extends AbstractStreamOperator<Long> implements OneInputStreamOperator<Long, Long> {
        public void processElement(StreamRecord<Long> record) {}

        public ChainingStrategy getChainingStrategy() { return ChainingStrategy.ALWAYS; }
    }
}
