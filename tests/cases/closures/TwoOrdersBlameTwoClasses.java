import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The cleaner meets zone first, where serialization would meet area.
public class TwoOrdersBlameTwoClasses {
    static class Locate implements MapFunction<String, String> {
        Object zone = new ThreadLocal<String>();
        Object area = new Object();

        public String map(String text) { return text; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Locate()).print();
        env.execute();
    }
}
