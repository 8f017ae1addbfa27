import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The writer is added to the keyed stream when the graph is built. */
public class RejectSinkWithAsyncState {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> n % 2).enableAsyncState()
                .sinkTo(FileSink.forRowFormat(new Path("file:///out"), new SimpleStringEncoder<Long>()).build());
        env.execute();
    }
}
