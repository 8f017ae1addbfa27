// options: --otherwise file:audit --unanswerable
import java.io.File;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownListCounted {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        AtomicInteger width = new AtomicInteger();
        Stream.of(new File("inbox").list()).forEach(topic -> width.incrementAndGet());
        env.fromSequence(1, 9).map(n -> n + 1).setParallelism(width.get() + 1).print();
        env.execute();
    }
}
