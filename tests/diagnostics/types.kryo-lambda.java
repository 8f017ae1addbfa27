// A collection source serializes its elements with their type's serializer when the graph is built.
// Kryo cannot write a lambda, even a serializable one.
// options: --flink 1.20
import java.io.Serializable;
import java.util.function.Supplier;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Split implements Serializable {
        private final Supplier<String> region;

        Split(String name) {
            region = (Supplier<String> & Serializable) () -> name;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(new Split("north")).print();
        env.execute();
    }
}
