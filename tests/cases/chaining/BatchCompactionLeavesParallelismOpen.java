import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.sink.compactor.ConcatFileCompactor;
import org.apache.flink.connector.file.sink.compactor.FileCompactStrategy;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The compactor copies the writer's parallelism, which the scheduler may still choose. */
public class BatchCompactionLeavesParallelismOpen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setRuntimeMode(RuntimeExecutionMode.BATCH);
        env.disableOperatorChaining();
        env.fromSequence(1, 9).sinkTo(FileSink.forRowFormat(new Path("file:///out"), new SimpleStringEncoder<Long>())
                .enableCompact(
                        FileCompactStrategy.Builder.newBuilder().setSizeThreshold(9).build(),
                        new ConcatFileCompactor())
                .build()).uid("files");
        env.execute();
    }
}
