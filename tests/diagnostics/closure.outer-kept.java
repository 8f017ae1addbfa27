// An inner or anonymous class has a hidden field, this$0, that holds its enclosing object. The
// cleaner nulls it only if the class never reads it. Here it reads a field, so the enclosing object
// must be serialized too. Copy the field to a local variable, or make the class static.
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    private int limit = 10;

    void build(StreamExecutionEnvironment env) {
        env.fromElements(3, 14).filter(new FilterFunction<Integer>() {
            public boolean filter(Integer value) { return value < limit; }
        }).print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new Job().build(env);
        env.execute();
    }
}
