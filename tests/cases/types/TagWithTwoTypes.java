import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.OutputTag;

// One ID stands for one type.
public class TagWithTwoTypes {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        var numbers = env.fromSequence(1, 9).map(n -> n + 1);
        numbers.getSideOutput(new OutputTag<>("late", Types.LONG)).print();
        numbers.getSideOutput(new OutputTag<>("late", Types.STRING)).print();
        env.execute();
    }
}
