package com.acme.lake;

import java.util.Optional;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

interface Topics {
  String BROKERS = Optional.ofNullable(System.getenv("BROKERS")).orElse("kafka.invalid:9092");

  static DataStream<String> read(StreamExecutionEnvironment env, String topic, int parallelism) {
    KafkaSource<String> source = KafkaSource.<String>builder()
                                     .setBootstrapServers(BROKERS)
                                     .setTopics(topic)
                                     .setValueOnlyDeserializer(new SimpleStringSchema())
                                     .build();
    return env.fromSource(source, WatermarkStrategy.forMonotonousTimestamps(), topic)
        .setParallelism(parallelism)
        .filter(line -> !line.isEmpty())
        .name("Drop empty " + topic);
  }

  static KafkaSink<String> write(String topic) {
    return KafkaSink.<String>builder()
        .setBootstrapServers(BROKERS)
        .setRecordSerializer(KafkaRecordSerializationSchema.builder()
                                 .setTopic(topic)
                                 .setValueSerializationSchema(new SimpleStringSchema())
                                 .build())
        .build();
  }
}
