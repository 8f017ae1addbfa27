import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class FieldIsTransient {
    static class Cached implements MapFunction<Long, Long> {
        transient Object client;

        public Long map(Long n) { return n; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Cached cached = new Cached();
        if (System.getenv("AUDIT") != null) cached.client = new Object();
        env.fromSequence(1, 9).map(cached).print();
        env.execute();
    }
}
