package shop;

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The Main-Class of prices.jar, compiled for Java 11 against Flink 1.20.1. */
public class Prices {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Rates rates = new Rates();
        env.fromSequence(1, 9).name("Prices").uid("prices")
            .map(price -> rates.apply(price))
            .print();
        env.execute();
    }
}
