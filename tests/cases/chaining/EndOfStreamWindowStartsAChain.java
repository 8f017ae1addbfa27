import org.apache.flink.api.common.operators.Order;
import org.apache.flink.streaming.api.datastream.DataStreamUtils;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;

/** It sorts its input as in BATCH mode, even behind a FORWARD edge. */
public class EndOfStreamWindowStartsAChain {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        KeyedStream<Long, Long> keyed = DataStreamUtils.reinterpretAsKeyedStream(env.fromSequence(1, 9), n -> n);
        keyed.fullWindowPartition().reduce((a, b) -> a + b).print();
        keyed.window(GlobalWindows.createWithEndOfStreamTrigger()).sum(0).print();
        keyed.fullWindowPartition().sortPartition(n -> n, Order.ASCENDING).print();
        env.execute();
    }
}
