// An inner or anonymous class holds its enclosing object even if it never uses it. The cleaner
// would null that reference, but it does not reach this object: it never looks into lambdas,
// arrays, most collections, inherited fields or classes with their own serialization. Make the
// class static.
import java.io.Serializable;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    class Prefix implements Serializable {
        String apply(String text) { return "> " + text; }
    }

    void build(StreamExecutionEnvironment env) {
        Prefix prefix = new Prefix();
        env.fromElements("a").map(text -> prefix.apply(text)).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new Job().build(env);
        env.execute();
    }
}
