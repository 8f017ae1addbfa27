import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A reference through super captures this.
public class SuperMethodReference {
    static class Base {
        String clean(String text) { return text; }
    }

    static class Job extends Base {
        void build(StreamExecutionEnvironment env) { env.fromElements("a").map(super::clean).print(); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new Job().build(env);
        env.execute();
    }
}
