import java.time.Duration;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** BATCH mode rejects a folder that is watched. */
public class MonitoredFilesAreUnbounded {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setRuntimeMode(RuntimeExecutionMode.BATCH);
    env.fromSource(
           FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path("file:///data"))
               .monitorContinuously(Duration.ofSeconds(5))
               .build(),
           WatermarkStrategy.noWatermarks(), "files")
        .print();
    env.execute();
  }
}
