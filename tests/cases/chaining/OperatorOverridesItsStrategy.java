import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.AbstractStreamOperatorFactory;
import org.apache.flink.streaming.api.operators.ChainingStrategy;
import org.apache.flink.streaming.api.operators.OneInputStreamOperatorFactory;
import org.apache.flink.streaming.api.operators.StreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;

/** A factory's override wins over the default, and over disableChaining(). */
public class OperatorOverridesItsStrategy {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).transform("Fixed", Types.LONG, new Fixed()).disableChaining().print();
        env.execute();
    }

    static class Fixed extends AbstractStreamOperatorFactory<Long>
            implements OneInputStreamOperatorFactory<Long, Long> {
        public ChainingStrategy getChainingStrategy() { return ChainingStrategy.HEAD; }

        public <T extends StreamOperator<Long>> T createStreamOperator(StreamOperatorParameters<Long> parameters) {
            return null;
        }

        public Class<? extends StreamOperator> getStreamOperatorClass(ClassLoader loader) {
            return StreamOperator.class;
        }
    }
}
