import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// It captures the object that implements the interface.
public class LambdaInDefaultMethod {
    interface Stage {
        String suffix();

        default void attach(DataStream<String> words) { words.map(text -> text + suffix()).print(); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Stage stage = () -> "!";
        stage.attach(env.fromElements("a"));
        env.execute();
    }
}
