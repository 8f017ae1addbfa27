import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// A constant that does not settle the condition leaves its code alive.
public class HalfSettledConditionReadsOuter {
    static final boolean DEBUG = false;
    long calls;

    void build(StreamExecutionEnvironment env) throws Exception {
        env.fromSequence(1, 2).map(new MapFunction<Long, Long>() {
            public Long map(Long number) {
                if (!DEBUG && number > 0) return number;
                return DEBUG || number < 0 ? calls : number;
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new HalfSettledConditionReadsOuter().build(env);
        env.execute();
    }
}
