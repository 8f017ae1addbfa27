// The object that is handed to Flink is itself not Serializable. Flink's function interfaces all
// are, so this is usually a plain class or a lambda of a JDK interface.
import java.util.function.Supplier;
import org.apache.flink.api.java.ClosureCleaner;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Supplier<String> greeting = () -> "hello";
        ClosureCleaner.ensureSerializable(greeting);
        env.fromElements("a").print();
        env.execute();
    }
}
