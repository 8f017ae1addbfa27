import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

// The state is declared and used, and there is no open().
public class StateNeverOpened {
    static class Last extends KeyedProcessFunction<String, String, String> {
        private transient ValueState<String> last;

        public void processElement(String text, Context context, Collector<String> out) throws Exception {
            last.update(text);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").keyBy(text -> text).process(new Last()).print();
        env.execute();
    }
}
