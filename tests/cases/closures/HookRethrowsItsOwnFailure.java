import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The blamed class survives the wrapping.
public class HookRethrowsItsOwnFailure {
    static class Strict implements MapFunction<String, String> {
        transient Object extra = new Object();

        public String map(String text) { return text; }

        private void writeObject(ObjectOutputStream out) throws IOException {
            try {
                out.writeObject(extra);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Strict()).print();
        env.execute();
    }
}
