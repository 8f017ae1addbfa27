package com.acme.fraud.io;

import com.acme.fraud.config.Settings;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamSink;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer;
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaProducer;
import org.apache.flink.streaming.connectors.kafka.KafkaSerializationSchema;
import org.apache.kafka.clients.producer.ProducerRecord;

public final class Endpoints {
  enum Kind { KAFKA, SOCKET, STDOUT }

  private Endpoints() {}

  public static SingleOutputStreamOperator<String> read(
      StreamExecutionEnvironment env, Settings settings, String kind, String topic) {
    switch (Kind.valueOf(kind.toUpperCase(Locale.ROOT))) {
      case KAFKA:
        FlinkKafkaConsumer<String> consumer =
            new FlinkKafkaConsumer<>(topic, new SimpleStringSchema(), settings.kafka());
        consumer.setStartFromLatest();
        return env.addSource(consumer).name(topic);
      case SOCKET:
        return env.socketTextStream("rules.invalid", 9999);
      default:
        throw new IllegalArgumentException("Cannot read from " + kind);
    }
  }

  public static DataStreamSink<String> write(
      DataStream<String> stream, Settings settings, String kind) {
    if (Kind.valueOf(kind.toUpperCase(Locale.ROOT)) == Kind.STDOUT)
      return stream.print().setParallelism(1);
    return stream.addSink(
        new FlinkKafkaProducer<>("alerts", new KafkaSerializationSchema<String>() {
          @Override
          public ProducerRecord<byte[], byte[]> serialize(String alert, Long timestamp) {
            return new ProducerRecord<>("alerts", alert.getBytes(StandardCharsets.UTF_8));
          }
        }, settings.kafka(), FlinkKafkaProducer.Semantic.AT_LEAST_ONCE));
  }
}
