import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The message prints the helper, which is no Flink function.
public class ToStringInMessage {
    static class Pool {
        int size = 3;

        public String toString() { return "pool of " + size; }
    }

    static class Borrow implements MapFunction<String, String> {
        Pool pool = new Pool();

        public String map(String text) { return text; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Borrow()).print();
        env.execute();
    }
}
