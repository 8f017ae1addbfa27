package com.acme.devices;

import lombok.AllArgsConstructor;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.kafka.clients.producer.ProducerRecord;

@AllArgsConstructor
class AlertSerializer implements KafkaRecordSerializationSchema<String> {
  private final AlertFormat format;

  @Override
  public ProducerRecord<byte[], byte[]> serialize(
      String alert, KafkaSinkContext context, Long timestamp) {
    return new ProducerRecord<>(format.getTopic(), format.getGson().toJson(alert).getBytes());
  }
}
