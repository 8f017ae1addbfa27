// Serialization runs a class's own writeObject, writeExternal or writeReplace. If that throws,
// Flink reports the function as not serializable.
import java.io.IOException;
import java.io.ObjectOutputStream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static class Lookup implements MapFunction<String, String> {
        private transient String table;

        public String map(String key) { return key; }

        private void writeObject(ObjectOutputStream out) throws IOException { out.writeUTF(table.trim()); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Lookup()).print();
        env.execute();
    }
}
