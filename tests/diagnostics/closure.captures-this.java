// A lambda that uses an instance field or method captures the whole enclosing object, and the
// cleaner never changes a lambda. Copy the field to a local variable first.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    private String prefix = "> ";

    void build(StreamExecutionEnvironment env) {
        env.fromElements("a").map(text -> prefix + text).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new Job().build(env);
        env.execute();
    }
}
