// A field that sum, min, max, project or keyBy names must be one that Flink sees in the type, and
// for sum a number. A generic type has no fields.
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static class Sale {
        public String shop;
        public long cents;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Sale()).keyBy(sale -> sale.shop).sum("amount").print();
        env.execute();
    }
}
