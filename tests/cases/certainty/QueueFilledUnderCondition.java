import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class QueueFilledUnderCondition {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Queue<Object> pending = new ConcurrentLinkedQueue<>();
        if (System.getenv("AUDIT") != null) pending.offer(new Object());
        env.fromSequence(1, 9).filter(n -> pending.isEmpty()).print();
        env.execute();
    }
}
