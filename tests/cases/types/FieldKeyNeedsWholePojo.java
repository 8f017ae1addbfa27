// options: --set pipeline.generic-types=false
import java.util.UUID;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class FieldKeyNeedsWholePojo {
    public static class Visit {
        public String page;
        public UUID user;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Visit())
            .keyBy("page")
            .print();
        env.execute();
    }
}
