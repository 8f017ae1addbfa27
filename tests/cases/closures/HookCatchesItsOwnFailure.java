import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The hook writes a stand-in for what does not serialize.
public class HookCatchesItsOwnFailure {
    static class Lenient implements MapFunction<String, String> {
        transient Object extra = new Object();

        public String map(String text) { return text; }

        private void writeObject(ObjectOutputStream out) throws IOException {
            try {
                out.writeObject(extra);
            } catch (NotSerializableException e) {
                out.writeObject(null);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Lenient()).print();
        env.execute();
    }
}
