import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.Optional;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Fields that are put are written in the order of their names.
public class PutFieldsGoByName {
    static class Puts implements MapFunction<String, String> {
        Object a;
        Object z;

        public String map(String text) { return text; }

        private void writeObject(ObjectOutputStream out) throws IOException {
            ObjectOutputStream.PutField fields = out.putFields();
            fields.put("z", new Object());
            fields.put("a", Optional.empty());
            out.writeFields();
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Puts()).print();
        env.execute();
    }
}
