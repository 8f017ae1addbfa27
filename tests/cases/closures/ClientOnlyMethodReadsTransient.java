import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;

// Flink never calls describe(), so the field is not missed.
public class ClientOnlyMethodReadsTransient {
    static class Echo extends ProcessFunction<String, String> {
        private final transient StringBuilder notes = new StringBuilder("echo");

        public String describe() { return notes.toString(); }

        public void processElement(String text, Context context, Collector<String> out) { out.collect(text); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Echo echo = new Echo();
        env.fromElements("a").process(echo).name(echo.describe()).print();
        env.execute();
    }
}
