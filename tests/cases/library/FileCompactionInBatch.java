import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.sink.compactor.ConcatFileCompactor;
import org.apache.flink.connector.file.sink.compactor.FileCompactStrategy;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The operators that compaction adds, on and switched off. */
public class FileCompactionInBatch {
  static FileSink.DefaultRowFormatBuilder<String> rows() {
    return FileSink.forRowFormat(new Path("file:///data"), new SimpleStringEncoder<String>());
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setRuntimeMode(RuntimeExecutionMode.BATCH);
    DataStream<String> lines = env.fromSequence(1, 9).map(String::valueOf);
    lines
        .sinkTo(rows()
                    .enableCompact(
                        FileCompactStrategy.Builder.newBuilder().setSizeThreshold(1024).build(),
                        new ConcatFileCompactor())
                    .build())
        .uid("on");
    lines.sinkTo(rows().disableCompact().build()).uid("off");
    env.execute();
  }
}
