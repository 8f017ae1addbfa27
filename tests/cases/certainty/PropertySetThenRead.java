// options: --otherwise env:AUDIT=1 --unanswerable
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class PropertySetThenRead {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        if (System.getenv("AUDIT") != null) System.setProperty("width", "3");
        env.fromSequence(1, 9).map(n -> n + 1).name("op" + System.getProperty("width", "1")).print();
        env.execute();
    }
}
