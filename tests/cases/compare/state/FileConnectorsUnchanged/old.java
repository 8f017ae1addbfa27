import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        env.fromSource(FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path("inbox"))
                .monitorContinuously(Duration.ofDays(1)).build(), WatermarkStrategy.noWatermarks(), "files").uid("in").print();
        numbers.sinkTo(FileSink.forRowFormat(new Path("out"), new SimpleStringEncoder<Long>()).build()).uid("out");
        numbers.print();
        env.execute();
    }
}
