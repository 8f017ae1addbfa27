// options: --otherwise env:AUDIT=1
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SkippedSideReadsParallelism {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) System.out.println(env.getParallelism() + " " + env.getConfig().isObjectReuseEnabled());
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + 1).print();
        env.execute();
    }
}
