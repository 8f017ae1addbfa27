import org.apache.flink.api.common.InvalidProgramException;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The program goes on with another function.
public class CaughtFailure {
    static class Locked implements MapFunction<String, String> {
        Object lock = new Object();

        public String map(String text) { return text; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a");
        try {
            words.map(new Locked()).print();
        } catch (InvalidProgramException e) {
            words.filter(text -> true).print();
        }
        env.execute();
    }
}
