import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// The lambda alone gives the type that the variable has.
public class ErasedLambdaWithTarget {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Tuple2<String, Long>> pairs = env.fromSequence(1, 9).map(n -> Tuple2.of("n", n));
        pairs.print();
        env.execute();
    }
}
