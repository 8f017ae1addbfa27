import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.FileMonitoringFunction;

/** Two old calls that add operators of their own. */
public class QueryableStateAndFileStream {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).keyBy(n -> n % 2).asQueryableState("latest");
        env.readFileStream("file:///in", 100, FileMonitoringFunction.WatchType.ONLY_NEW_FILES).print();
        env.execute();
    }
}
