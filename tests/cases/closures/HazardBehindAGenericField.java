import java.io.Serializable;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The helper is called through a field whose type is a type variable.
public class HazardBehindAGenericField {
    static class Helper implements Serializable {
        transient Object lock = new Object();

        String apply(String text) { return text + lock.hashCode(); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Tuple2<String, Helper> pair = Tuple2.of("a", new Helper());
        env.fromElements("a").map(text -> pair.f1.apply(text)).print();
        env.execute();
    }
}
