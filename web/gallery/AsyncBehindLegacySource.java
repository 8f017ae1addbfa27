import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

public class AsyncBehindLegacySource {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        DataStream<String> ids = env.socketTextStream("localhost", 9000)
            .map(String::trim).name("Trim");
        AsyncDataStream.unorderedWait(ids, new Lookup(), 1, TimeUnit.SECONDS)
            .name("Look up").uid("lookup")
            .print();
        env.execute();
    }

    static class Lookup implements AsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String id, ResultFuture<String> result) {
            result.complete(List.of("user " + id));
        }
    }
}
