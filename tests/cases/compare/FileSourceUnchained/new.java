import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A FLIP-27 source always has state. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        numbers.print();
        FileSource<String> files = FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path("inbox"))
                .monitorContinuously(Duration.ofHours(1))
                .build();
        env.fromSource(files, WatermarkStrategy.noWatermarks(), "Inbox").print().disableChaining();
        env.execute();
    }
}
