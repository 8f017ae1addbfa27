import java.io.Serializable;
import org.apache.flink.api.common.ExecutionConfig.ClosureCleanerLevel;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class CleanerLevels {
    void run() throws Exception {
        var env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.getConfig()
            .setClosureCleanerLevel(ClosureCleanerLevel.TOP_LEVEL);
        env.fromSequence(1, 1000).uid("numbers")
            .map(new Pricing(new Discount()))
            .print();
        env.execute();
    }

    class Discount implements Serializable {
        long apply(long price) {
            return price - 1;
        }
    }

    static class Pricing implements MapFunction<Long, Long> {
        private final Discount discount;

        Pricing(Discount discount) {
            this.discount = discount;
        }

        @Override
        public Long map(Long price) {
            return discount.apply(price);
        }
    }

    public static void main(String[] args) throws Exception {
        new CleanerLevels().run();
    }
}
