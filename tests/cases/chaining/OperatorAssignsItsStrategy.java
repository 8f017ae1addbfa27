import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.ChainingStrategy;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** A constructor sets the inherited field, with no setter. */
public class OperatorAssignsItsStrategy {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).transform("Eager", Types.LONG, new Eager()).print();
        env.execute();
    }

    static class Eager extends AbstractStreamOperator<Long> implements OneInputStreamOperator<Long, Long> {
        Eager() { chainingStrategy = ChainingStrategy.ALWAYS; }

        public void processElement(StreamRecord<Long> record) {}
    }
}
