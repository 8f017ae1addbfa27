// A Sink V2 is several operators, so one hash cannot name it. Pass CustomSinkOperatorUidHashes to
// sinkTo.
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
                .sinkTo(FileSink.forRowFormat(new Path("file:///out"), new SimpleStringEncoder<Long>()).build())
                .setUidHash("0123456789abcdef0123456789abcdef");
        env.execute();
    }
}
