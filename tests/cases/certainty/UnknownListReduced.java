// options: --otherwise file:audit --unanswerable
import java.io.File;
import java.util.Arrays;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownListReduced {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Arrays.stream(new File("inbox").list())
                .<DataStream<Long>>map(topic -> env.fromSequence(1, 9).name(topic))
                .reduce(DataStream::union)
                .get()
                .print();
        env.fromSequence(1, 2).print();
        env.execute();
    }
}
