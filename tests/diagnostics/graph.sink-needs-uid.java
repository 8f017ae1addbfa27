// A sink's own operators take their uids from the sink's. File compaction adds such operators, so
// the sink needs uid(…).
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.sink.compactor.ConcatFileCompactor;
import org.apache.flink.connector.file.sink.compactor.FileCompactStrategy;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).sinkTo(FileSink.forRowFormat(new Path("file:///out"), new SimpleStringEncoder<Long>())
                .enableCompact(
                        FileCompactStrategy.Builder.newBuilder().setSizeThreshold(1024).build(),
                        new ConcatFileCompactor())
                .build());
        env.execute();
    }
}
