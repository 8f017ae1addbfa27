import java.util.function.UnaryOperator;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class LambdaChosenThenApplied {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        UnaryOperator<DataStream<Long>> step = UnaryOperator.identity();
        if (System.getenv("AUDIT") != null) step = DataStream::rebalance;
        step.apply(env.fromSequence(1, 9)).print();
        env.execute();
    }
}
