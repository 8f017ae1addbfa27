import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class BatchExchange {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setRuntimeMode(RuntimeExecutionMode.BATCH);
        env.setParallelism(2);
        FileSink<Long> files = FileSink
            .forRowFormat(new Path("file:///tmp/out"), new SimpleStringEncoder<Long>())
            .build();
        env.fromSequence(1, 1000).name("Rows").uid("rows")
            .sinkTo(files).name("Files").uid("files");
        env.execute();
    }
}
