// An OutputTag is identified by its ID alone. Give each side output its own.
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.OutputTag;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        var numbers = env.fromSequence(1, 9).map(n -> n + 1);
        numbers.getSideOutput(new OutputTag<>("late", Types.LONG)).print();
        numbers.getSideOutput(new OutputTag<>("late", Types.STRING)).print();
        env.execute();
    }
}
