import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The function is rich already.
public class ExistingOpenTakesTheField {
    static class Count extends RichMapFunction<String, String> {
        private final Object lock = new Object();
        private transient List<String> seen;

        @Override
        public void open(OpenContext context) throws Exception {
            super.open(context);
            seen = new ArrayList<>();
        }

        public String map(String text) { return text + seen.size() + lock.hashCode(); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Count()).print();
        env.execute();
    }
}
