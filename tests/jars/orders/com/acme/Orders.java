package com.acme;

import java.util.Properties;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Orders {
    public static void main(String[] args) throws Exception {
        Properties settings = new Properties();
        settings.load(Orders.class.getResourceAsStream("/job.properties"));
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(Width.of("ab"));
        env.fromSequence(1, 9).uid("source")
                .map(n -> n + 1).name("enrich-" + Width.of("ab") + "-" + settings.getProperty("region"))
                .print();
        env.execute();
    }
}
