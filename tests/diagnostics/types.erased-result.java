// A generic function's result can only be inferred from its input. For any other type variable, add
// returns(…) or implement ResultTypeQueryable.
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    static class Lookup<T> implements MapFunction<Long, T> {
        public T map(Long id) { return null; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(new Lookup<String>()).print();
        env.execute();
    }
}
