import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// Only the written type argument says that the lambda is not serializable.
public class TypeArgumentsTargetALambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Tuple2<String, Runnable> task = Tuple2.<String, Runnable>of("a", () -> {});
        env.fromElements("a").map(text -> text + task.f0).print();
        env.execute();
    }
}
