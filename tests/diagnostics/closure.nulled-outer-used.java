// The cleaner decides whether this$0 is used by looking at the class's own bytecode. It misses a
// class nested inside, nulls the field, and Flink accepts the job. The nested class then throws
// NullPointerException. Copy the field to a local variable.
import java.util.function.Supplier;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    private String first = "basics";

    void build(StreamExecutionEnvironment env) {
        env.fromElements("b,a").map(new MapFunction<String, String>() {
            public String map(String text) {
                return new Supplier<String>() {
                    public String get() { return first + text; }
                }.get();
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new Job().build(env);
        env.execute();
    }
}
