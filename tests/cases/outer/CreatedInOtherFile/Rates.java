import org.apache.flink.api.common.functions.MapFunction;

public class Rates {
    private long rate = 3;

    class Scale implements MapFunction<Long, Long> {
        @Override
        public Long map(Long value) throws Exception {
            return value / rate;
        }
    }
}
