import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.AbstractDeserializationSchema;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.common.serialization.StringDeserializer;

// A connector asks its deserializer for the type.
public class KafkaDeserializers {
    public static class Order {
        public String id;
    }

    static class OrderSchema extends AbstractDeserializationSchema<Order> {
        public Order deserialize(byte[] bytes) { return new Order(); }
    }

    static <T> void read(StreamExecutionEnvironment env, KafkaSource<T> source) {
        env.fromSource(source, WatermarkStrategy.noWatermarks(), "in").print();
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        read(env, KafkaSource.<String>builder().setBootstrapServers("broker:9092").setTopics("in").setGroupId("g")
                .setValueOnlyDeserializer(new SimpleStringSchema()).build());
        read(env, KafkaSource.<Order>builder().setBootstrapServers("broker:9092").setTopics("in").setGroupId("g")
                .setValueOnlyDeserializer(new OrderSchema()).build());
        read(env, KafkaSource.<Order>builder().setBootstrapServers("broker:9092").setTopics("in").setGroupId("g")
                .setDeserializer(KafkaRecordDeserializationSchema.valueOnly(new OrderSchema())).build());
        read(env, KafkaSource.<String>builder().setBootstrapServers("broker:9092").setTopics("in").setGroupId("g")
                .setDeserializer(KafkaRecordDeserializationSchema.valueOnly(StringDeserializer.class)).build());
        env.execute();
    }
}
