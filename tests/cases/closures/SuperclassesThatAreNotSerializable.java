import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The first is rebuilt by its constructor. The second loses its field, and the third cannot be
// built.
public class SuperclassesThatAreNotSerializable {
    static class Tenant {
        String fixed = "eu";
        String given;
    }

    static class Named {
        Named(String name) {}
    }

    static class Rebuilt extends Tenant implements MapFunction<String, String> {
        public String map(String text) { return fixed.concat(text); }
    }

    static class Lost extends Tenant implements MapFunction<String, String> {
        Lost() { given = "acme"; }

        public String map(String text) { return given.concat(text); }
    }

    static class Unbuilt extends Named implements MapFunction<String, String> {
        Unbuilt() { super("x"); }

        public String map(String text) { return text; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Rebuilt()).map(new Lost()).map(new Unbuilt()).print();
        env.execute();
    }
}
