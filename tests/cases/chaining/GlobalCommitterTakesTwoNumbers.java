import org.apache.flink.api.connector.sink2.Committer;
import org.apache.flink.api.connector.sink2.CommitterInitContext;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.SupportsCommitter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.streaming.api.connector.sink2.CommittableMessage;
import org.apache.flink.streaming.api.connector.sink2.StandardSinkTopologies;
import org.apache.flink.streaming.api.connector.sink2.SupportsPostCommitTopology;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Translating the sink uses up transformation numbers, which shows in a later name.
public class GlobalCommitterTakesTwoNumbers {
    static class GlobalSink implements Sink<Long>, SupportsCommitter<Long>, SupportsPostCommitTopology<Long> {
        public SinkWriter<Long> createWriter(WriterInitContext context) { return null; }

        public Committer<Long> createCommitter(CommitterInitContext context) { return null; }

        public SimpleVersionedSerializer<Long> getCommittableSerializer() { return null; }

        public void addPostCommitTopology(DataStream<CommittableMessage<Long>> input) {
            StandardSinkTopologies.addGlobalCommitter(input, () -> null, () -> null);
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 2).sinkTo(new GlobalSink());
        env.getExecutionPlan();
        SingleOutputStreamOperator<Long> later = env.fromSequence(1, 2);
        later.name("number " + later.getId()).print();
        env.execute();
    }
}
