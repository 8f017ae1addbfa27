import java.util.Properties;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class VariablesCopiedToProperties {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Properties client = new Properties();
        System.getenv().forEach((key, value) -> { if (key.startsWith("AUD")) client.put(key, value); });
        env.socketTextStream(client.getProperty("host", "localhost"), 9999).print();
        env.execute();
    }
}
