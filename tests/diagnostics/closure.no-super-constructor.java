// Deserialization calls the constructor without arguments of the nearest superclass that is not
// Serializable. Flink only serializes when it accepts a job, so a missing one shows on the cluster
// as InvalidClassException. Add the constructor, or make the superclass Serializable.
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static class Named {
        Named(String name) {}
    }

    static class Trim extends Named implements MapFunction<String, String> {
        Trim() { super("trim"); }

        public String map(String text) { return text.trim(); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Trim()).print();
        env.execute();
    }
}
