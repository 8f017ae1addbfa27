import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Without a target, a lambda gives what its results have in common.
public class ResultsOfBranches {
    public static class Base {
        public long id;
    }

    public static class Left extends Base {}

    public static class Right extends Base {}

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> n > 1 ? new Left() : new Right()).print();
        env.fromSequence(1, 9).map(n -> n > 1 ? 1 : 2.5).print();
        env.fromSequence(1, 9).map(n -> {
            if (n > 1) return 1;
            return 2L;
        }).print();
        DataStream<Base> widened = env.fromSequence(1, 9).map(n -> new Left());
        widened.print();
        env.fromSequence(1, 9).<Object>map(n -> "text").print();
        env.fromSequence(1, 9).map(n -> new Base() {}).print();
        env.execute();
    }
}
