// Two keyed inputs of one operator share its state, so their keys must have one type.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.CoMapFunction;

public class Job {
    static class First implements CoMapFunction<Long, Long, Long> {
        public Long map1(Long n) { return n; }
        public Long map2(Long n) { return n; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9)
                .keyBy(n -> n)
                .connect(env.fromSequence(1, 9).keyBy(n -> n.intValue()))
                .map(new First())
                .print();
        env.execute();
    }
}
