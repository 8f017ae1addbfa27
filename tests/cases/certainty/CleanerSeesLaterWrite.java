import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CleanerSeesLaterWrite {
    static class Holder implements MapFunction<Long, Long> { Object held; public Long map(Long n) { return n; } }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Holder holder = new Holder();
        env.fromSequence(1, 9).map(holder).print();
        if (System.getenv("AUDIT") != null) holder.held = new Object();
        env.execute();
    }
}
