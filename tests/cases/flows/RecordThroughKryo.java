import java.util.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A record that is not public is no POJO.
public class RecordThroughKryo {
    record Point(long x) {}

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 3).map(n -> new Point(n)).rebalance().print();
        env.execute();
    }
}
