import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// javac emits nothing behind a condition that constants settle, so this$0 is not read.
public class DeadCodeReadsNoOuter {
    static final boolean DEBUG = false;
    long calls;

    void build(StreamExecutionEnvironment env) throws Exception {
        env.fromSequence(1, 2).map(new MapFunction<Long, Long>() {
            public Long map(Long number) {
                if (DEBUG && number > 0) calls++;
                if (!(number > 0 && DEBUG)) number++; else calls++;
                while ((DEBUG && calls > 0) || DEBUG) calls--;
                return !DEBUG || calls > 0 ? number : calls;
            }
        }).map(new MapFunction<Long, Long>() {
            public Long map(Long number) {
                if (!DEBUG) {
                    return number;
                }
                return number + calls;
            }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new DeadCodeReadsNoOuter().build(env);
        env.execute();
    }
}
