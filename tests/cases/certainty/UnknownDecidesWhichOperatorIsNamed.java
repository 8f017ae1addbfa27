import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnknownDecidesWhichOperatorIsNamed {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        SingleOutputStreamOperator<Long> first = env.fromSequence(1, 9).map(n -> n + 1), second = first.map(n -> n + 1);
        (System.getenv("AUDIT") != null ? first : second).name("named");
        second.print();
        env.execute();
    }
}
