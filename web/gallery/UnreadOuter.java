import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class UnreadOuter {
    void run() throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1000).uid("numbers")
            .map(new MapFunction<Long, Long>() {
                @Override
                public Long map(Long price) {
                    return price * 2;
                }
            })
            .print();
        env.execute();
    }

    public static void main(String[] args) throws Exception {
        new UnreadOuter().run();
    }
}
