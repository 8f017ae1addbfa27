import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.streaming.api.connector.sink2.SupportsPreWriteTopology;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The sink's hook would throw too, but Flink does not get that far.
public class RejectForwardBeforeSinkHook {
    static class RebalancingSink implements Sink<Long>, SupportsPreWriteTopology<Long> {
        public SinkWriter<Long> createWriter(WriterInitContext context) { return null; }

        public DataStream<Long> addPreWriteTopology(DataStream<Long> input) { return input.rebalance(); }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 2).setParallelism(1).forward().map(number -> number)
                .keyBy(number -> number).sinkTo(new RebalancingSink());
        env.execute();
    }
}
