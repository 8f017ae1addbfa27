import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Only rich functions are opened.
public class OpenOfAPlainFunctionNeverRuns {
    static class Trim implements MapFunction<String, String> {
        private transient Pattern blanks;

        public void open(Configuration parameters) { blanks = Pattern.compile(" +"); }

        public String map(String text) { return blanks.matcher(text).replaceAll(""); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Trim()).print();
        env.execute();
    }
}
