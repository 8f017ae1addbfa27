import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The hook names the class to blame.
public class WriteObjectThrows {
    static class Refuses implements MapFunction<String, String> {
        int size;

        public String map(String text) { return text; }

        private void writeObject(ObjectOutputStream out) throws IOException {
            throw new NotSerializableException("com.acme.Session");
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Refuses()).print();
        env.execute();
    }
}
