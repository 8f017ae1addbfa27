// A socket source, a plain SourceFunction, an all-window and unkeyed CEP run as one task. Set the
// parallelism on the next operator instead.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9999).setParallelism(2).print();
        env.execute();
    }
}
