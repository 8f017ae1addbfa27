import java.io.OutputStream;
import org.apache.flink.api.common.serialization.Encoder;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Nothing cleans a Sink V2, so the unread this$0 fails with the job graph.
public class FileSinkEncoderIsNeverCleaned {
    void build(StreamExecutionEnvironment env) throws Exception {
        env.fromSequence(1, 2).sinkTo(FileSink.forRowFormat(new Path("file:///out"), new Encoder<Long>() {
            public void encode(Long number, OutputStream out) {}
        }).build());
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new FileSinkEncoderIsNeverCleaned().build(env);
        env.execute();
    }
}
