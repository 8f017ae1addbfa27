import java.io.IOException;
import java.io.ObjectOutputStream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The hook writes what the default would have left out.
public class WriteObjectWritesTransient {
    static class Locked implements MapFunction<String, String> {
        transient Object lock = new Object();

        public String map(String text) { return text; }

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
            out.writeObject(lock);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Locked()).print();
        env.execute();
    }
}
