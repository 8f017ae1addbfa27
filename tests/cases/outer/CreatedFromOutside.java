import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// main creates the member class through the job.
public class CreatedFromOutside {
    private long rate = 3;

    class Scale implements MapFunction<Long, Long> {
        private final long offset;

        Scale(long offset) {
            this.offset = offset;
        }

        @Override
        public Long map(Long value) throws Exception {
            return value / rate + offset;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(new CreatedFromOutside().new Scale(1)).print();
        env.execute();
    }
}
