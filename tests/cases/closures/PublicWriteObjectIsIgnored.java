import java.io.IOException;
import java.io.ObjectOutputStream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// It stops the cleaner, but serialization calls only a private one.
public class PublicWriteObjectIsIgnored {
    static class Hidden implements MapFunction<String, String> {
        Object lock = new Object();

        public String map(String text) { return text; }

        public void writeObject(ObjectOutputStream out) throws IOException {}
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Hidden()).print();
        env.execute();
    }
}
