package com.acme.devices;

import com.google.gson.GsonBuilder;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

abstract class KafkaJob {
  abstract DataStream<String> transform(DataStream<String> events);

  void start(String[] args) throws Exception {
    String brokers = ParameterTool.fromArgs(args).getRequired("brokers");
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    KafkaSource<String> source = KafkaSource.<String>builder()
                                     .setBootstrapServers(brokers)
                                     .setTopics("devices")
                                     .setValueOnlyDeserializer(new SimpleStringSchema())
                                     .build();
    AlertFormat format = AlertFormat.builder()
                             .topic("alerts")
                             .gson(new GsonBuilder().serializeNulls().create())
                             .build();
    KafkaSink<String> sink = KafkaSink.<String>builder()
                                 .setBootstrapServers(brokers)
                                 .setRecordSerializer(new AlertSerializer(format))
                                 .build();
    transform(env.fromSource(source, WatermarkStrategy.noWatermarks(), "devices")).sinkTo(sink);
    env.execute();
  }
}
