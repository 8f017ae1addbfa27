import java.io.Serializable;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The settings are not Serializable either, but the values in them are.
public class PathThroughSettings {
    private final Settings settings = new Settings();

    static class Settings {
        private long rate = 3;
        long offset = 1;

        long getRate() {
            return rate;
        }
    }

    class Scale implements MapFunction<Long, Long> {
        @Override
        public Long map(Long value) throws Exception {
            return value / settings.getRate();
        }
    }

    void build(DataStream<Long> numbers) throws Exception {
        numbers.map(new Scale()).print();
        numbers.map(value -> value / settings.getRate() + settings.offset).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new PathThroughSettings().build(env.fromSequence(1, 9));
        env.execute();
    }
}
