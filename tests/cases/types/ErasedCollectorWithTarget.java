import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Only the variable says what is collected.
public class ErasedCollectorWithTarget {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromSequence(1, 9).flatMap((n, out) -> out.collect("n" + n));
        words.print();
        env.execute();
    }
}
