// options: --set execution.runtime-mode=BATCH --set pipeline.vertex-name-include-index-prefix=true
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The two rebalanced edges share a result, so their vertices are numbered first. */
public class SharedResultsOrderTheVertices {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.fromSequence(1, 9);
        numbers.rebalance().print().name("first");
        numbers.shuffle().print().name("second");
        numbers.rebalance().print().name("third");
        env.execute();
    }
}
