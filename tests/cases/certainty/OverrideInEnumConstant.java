// options: --otherwise property:mode=SPREAD
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class OverrideInEnumConstant {
    enum Mode {
        PLAIN,
        SPREAD {
            @Override
            DataStream<Long> route(DataStream<Long> stream) { return stream.shuffle(); }
        };

        DataStream<Long> route(DataStream<Long> stream) { return stream; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Mode mode = Mode.valueOf(System.getProperty("mode", "PLAIN"));
        mode.route(env.fromSequence(1, 9)).print();
        env.execute();
    }
}
