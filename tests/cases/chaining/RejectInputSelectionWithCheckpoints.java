import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.InputSelectable;
import org.apache.flink.streaming.api.operators.InputSelection;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** An operator that picks its input cannot be checkpointed. */
public class RejectInputSelectionWithCheckpoints {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(1000);
        env.fromSequence(1, 9).transform("Picky", Types.LONG, new Picky()).print();
        env.execute();
    }

    static class Relay extends AbstractStreamOperator<Long> implements OneInputStreamOperator<Long, Long> {
        public void processElement(StreamRecord<Long> record) {}
    }

    static class Picky extends Relay implements InputSelectable {
        public InputSelection nextSelection() { return InputSelection.ALL; }
    }
}
