import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class SourceElementHoldsRecord {
    public record Price(long cents) {}

    static class Offer {
        Price price;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(new Offer()).print();
        env.execute();
    }
}
