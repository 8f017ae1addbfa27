import java.util.Collections;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

public class Job {
    static class Echo implements AsyncFunction<Long, Long> {
        @Override
        public void asyncInvoke(Long n, ResultFuture<Long> result) {
            result.complete(Collections.singleton(n));
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line));
        AsyncDataStream.orderedWait(numbers, new Echo(), 1, TimeUnit.MINUTES).print();
        env.execute();
    }
}
