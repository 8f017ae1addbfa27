import java.io.IOException;
import java.io.ObjectOutputStream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A helper keeps the stream that it decorates.
public class FunctionHoldsTheStream {
    static class Tap implements MapFunction<String, String> {
        final DataStream<String> input;

        Tap(DataStream<String> input) { this.input = input; }

        public String map(String text) { return text; }

        private void writeObject(ObjectOutputStream out) throws IOException { out.defaultWriteObject(); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a");
        words.map(new Tap(words)).print();
        env.execute();
    }
}
