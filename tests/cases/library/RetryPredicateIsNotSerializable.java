import java.util.Collection;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;
import org.apache.flink.streaming.util.retryable.AsyncRetryStrategies.FixedDelayRetryStrategyBuilder;

// ifResult takes a plain Predicate, so a lambda fails with the job graph.
public class RetryPredicateIsNotSerializable {
    static class Lookup implements AsyncFunction<Long, Long> {
        public void asyncInvoke(Long key, ResultFuture<Long> result) {}
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        AsyncDataStream.unorderedWaitWithRetry(env.fromSequence(1, 2), new Lookup(), 1, TimeUnit.SECONDS,
                new FixedDelayRetryStrategyBuilder<Long>(3, 100).ifResult(Collection::isEmpty).build()).print();
        env.execute();
    }
}
