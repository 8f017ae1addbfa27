import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Iteration {
    public static void main(String[] args) throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        var loop = env.fromSequence(1, 9).name("Start").uid("start").iterate();
        DataStream<Long> next = loop.map(left -> left - 1).name("Count down");
        loop.closeWith(next.filter(left -> left > 0).name("Again"));
        env.execute();
    }
}
