import java.util.ArrayList;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Behind returns(), the lambda would give an ArrayList of Objects.
public class ErasedLambdaNeedsItsTarget {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<List<String>> lists = env.fromSequence(1, 9).map(n -> new ArrayList<>());
        lists.print();
        env.execute();
    }
}
