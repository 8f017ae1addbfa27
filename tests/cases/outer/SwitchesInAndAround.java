import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The function stands in a case, and has a label with the name of a field.
public class SwitchesInAndAround {
    private long rate = 3;
    private final Mode mode = Mode.FAST;
    private long FAST = 1;

    enum Mode { FAST, SLOW }

    void build(DataStream<Long> numbers) throws Exception {
        switch (mode) {
            case FAST:
                numbers.map(value -> {
                    switch (mode) {
                        case FAST:
                            return value / rate;
                        default:
                            return value + FAST;
                    }
                }).print();
                break;
            default:
                numbers.print();
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new SwitchesInAndAround().build(env.fromSequence(1, 9));
        env.execute();
    }
}
