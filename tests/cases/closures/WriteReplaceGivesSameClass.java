import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A replacement of the same class is not replaced again.
public class WriteReplaceGivesSameClass {
    static class Copy implements MapFunction<String, String> {
        Object lock = new Object();

        public String map(String text) { return text; }

        Object writeReplace() {
            Copy copy = new Copy();
            copy.lock = null;
            return copy;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Copy()).print();
        env.execute();
    }
}
