import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A hook covers its own class's fields, and does not stop the cleaner in a subclass.
public class WriteObjectOfSuperclassOnly {
    static class Base implements Serializable {
        Object lock = new Object();

        private void writeObject(ObjectOutputStream out) throws IOException {}
    }

    static class Child extends Base implements MapFunction<String, String> {
        ThreadLocal<String> last = new ThreadLocal<>();

        public String map(String text) { return text; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Child()).print();
        env.execute();
    }
}
