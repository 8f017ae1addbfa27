// Flink reads an OutputTag's type from an anonymous subclass. Write new OutputTag<Long>("late") {},
// or pass a TypeInformation.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.OutputTag;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        OutputTag<Long> late = new OutputTag<>("late");
        env.fromSequence(1, 9).map(n -> n + 1).getSideOutput(late).print();
        env.execute();
    }
}
