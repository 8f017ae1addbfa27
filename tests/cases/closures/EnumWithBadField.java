import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// An enum is written by name, but before 1.18 the cleaner enters its fields.
public class EnumWithBadField {
    enum Mode implements MapFunction<String, String> {
        FAST;

        final Object lock = new Object();

        public String map(String text) { return text; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(Mode.FAST).print();
        env.execute();
    }
}
