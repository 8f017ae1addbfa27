import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Only numbers can be summed. */
public class RejectSumOfStrings {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").keyBy(text -> text).sum(0).print();
        env.execute();
    }
}
