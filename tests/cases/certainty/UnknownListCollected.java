// options: --otherwise file:audit --unanswerable
import java.io.File;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownListCollected {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Map<String, DataStream<Long>> streams = Stream.of(new File("inbox").list())
                .collect(Collectors.toMap(topic -> topic, topic -> env.fromSequence(1, 9)));
        streams.values().forEach(DataStream::print);
        env.fromSequence(1, 2).print();
        env.execute();
    }
}
