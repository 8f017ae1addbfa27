package kafka_headers_in_function;

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.common.header.internals.RecordHeaders;

public class KafkaHeadersInFunction {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        RecordHeaders headers = new RecordHeaders();
        env.fromSequence(1, 9).map(n -> n + headers.toArray().length).print();
        env.execute();
    }
}
