import java.io.IOException;
import java.io.ObjectOutputStream;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CustomSerialization {
    void run() throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).uid("numbers")
            .map(new Doubler())
            .print();
        env.execute();
    }

    class Doubler implements MapFunction<Long, Long> {
        @Override
        public Long map(Long value) {
            return value * 2;
        }

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
        }
    }

    public static void main(String[] args) throws Exception {
        new CustomSerialization().run();
    }
}
