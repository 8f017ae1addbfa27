import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// It lacks a constructor and setters, and its fields are final.
public class ImmutableClass {
    static final class Price {
        private final String symbol;
        private final long bid, ask;

        Price(long mid) {
            symbol = "A";
            bid = mid - 1;
            ask = mid + 1;
        }

        String getSymbol() { return symbol; }
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(Price::new).rebalance().print();
        env.execute();
    }
}
