import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A second execute() translates the shared operators again, with only its own sink. */
public class TwoJobsShareAStream {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> doubled = env.fromSequence(1, 9).map(n -> n * 2);
        doubled.print();
        env.execute("first");
        doubled.keyBy(n -> n % 2).sum(0).printToErr();
        env.execute("second");
    }
}
