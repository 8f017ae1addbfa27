import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The value can move to open(), since the parameter that it needs is kept.
public class ConstructorBuildsBadField {
    static class Replace implements MapFunction<String, String>, Serializable {
        private final String regex;
        private final Matcher matcher;
        private final ThreadLocal<String> last = new ThreadLocal<>(); // per thread

        Replace(String regex) {
            this.regex = regex;
            this.matcher = Pattern.compile(regex).matcher("");
        }

        public String map(String text) { return matcher.reset(text).replaceAll("") + last.get(); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Replace("a+")).print();
        env.execute();
    }
}
