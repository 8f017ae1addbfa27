import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.OutputTag;

/** An OutputTag that is no anonymous class hides its type. */
public class RejectUntypedOutputTag {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        OutputTag<Long> late = new OutputTag<>("late");
        env.fromSequence(1, 9).map(n -> n + 1).getSideOutput(late).print();
        env.execute();
    }
}
