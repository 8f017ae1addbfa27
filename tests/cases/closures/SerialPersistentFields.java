import java.io.ObjectStreamField;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Serialization leaves the lock out. The cleaner enters it all the same, unless the function
// serializes already.
public class SerialPersistentFields {
    static class Listed implements MapFunction<String, String> {
        private static final ObjectStreamField[] serialPersistentFields = {new ObjectStreamField("name", String.class)};
        String name = "a";
        Object lock = new Object();

        public String map(String text) { return text; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Listed()).print();
        env.execute();
    }
}
