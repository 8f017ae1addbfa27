import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A key by position needs a tuple. */
public class RejectFieldKeyOfPlainType {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").keyBy(1).print();
        env.execute();
    }
}
