import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Only the first function is replaced.
public class PrivateWriteReplaceIsNotInherited {
    static class Base implements MapFunction<String, String> {
        Object lock = new Object();

        public String map(String text) { return text; }

        private Object writeReplace() { return new Plain(); }
    }

    static class Plain implements MapFunction<String, String> {
        int size;

        public String map(String text) { return text; }
    }

    static class Child extends Base {}

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Base()).map(new Child()).print();
        env.execute();
    }
}
