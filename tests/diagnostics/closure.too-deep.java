// Java serialization calls itself once for each level of nesting, so a long hand-made linked list
// can overflow the JVM's stack. Keep the items in an array or an ArrayList.
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static class Step implements MapFunction<String, String> {
        Step next;

        public String map(String text) { return text; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Step first = new Step();
        Step last = first;
        for (int i = 0; i < 5000; i++) {
            last = last.next = new Step();
        }
        env.fromElements("a").map(first).print();
        env.execute();
    }
}
