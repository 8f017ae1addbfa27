package com.acme.orders.common;

import java.util.Properties;
import lombok.RequiredArgsConstructor;
import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.clients.producer.ProducerConfig;

@RequiredArgsConstructor
public class Kafka {
  private final ParameterTool parameters;

  public <T> KafkaSource<T> source(String topic, Class<T> type) {
    return KafkaSource.<T>builder()
        .setBootstrapServers(parameters.getRequired("kafka.brokers"))
        .setTopics(parameters.getRequired("topics." + topic))
        .setGroupId(System.getenv().getOrDefault("GROUP_ID", "orders"))
        .setStartingOffsets(OffsetsInitializer.committedOffsets(OffsetResetStrategy.EARLIEST))
        .setValueOnlyDeserializer(new JsonSchema<>(type))
        .build();
  }

  public <T> KafkaSink<T> sink(String topic, DeliveryGuarantee guarantee) {
    Properties producer = new Properties();
    producer.setProperty(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, "600000");
    return KafkaSink.<T>builder()
        .setBootstrapServers(parameters.getRequired("kafka.brokers"))
        .setKafkaProducerConfig(producer)
        .setDeliveryGuarantee(guarantee)
        .setTransactionalIdPrefix(topic)
        .setRecordSerializer(KafkaRecordSerializationSchema.<T>builder()
                                 .setTopic(parameters.get("topics." + topic))
                                 .setValueSerializationSchema(new JsonSchema<T>(null))
                                 .build())
        .build();
  }
}
