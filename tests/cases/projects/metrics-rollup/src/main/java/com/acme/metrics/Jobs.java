package com.acme.metrics;

import java.util.function.Consumer;
import lombok.extern.slf4j.Slf4j;
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer;

@Slf4j
final class Jobs {
  static void run(String name, ParameterTool parameters,
      Consumer<StreamExecutionEnvironment> definition) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(parameters.getInt("parallelism", 3));
    definition.accept(env);
    log.info("Starting {} with {}", name, parameters.toMap());
    env.execute(name);
  }

  static DataStream<Reading> readings(StreamExecutionEnvironment env, ParameterTool parameters) {
    FlinkKafkaConsumer<String> consumer =
        new FlinkKafkaConsumer<>("readings", new SimpleStringSchema(), parameters.getProperties());
    return env.addSource(consumer, "readings")
        .map(Reading::parse)
        .assignTimestampsAndWatermarks(
            WatermarkStrategy.<Reading>forMonotonousTimestamps().withTimestampAssigner(
                new SerializableTimestampAssigner<Reading>() {
                  @Override
                  public long extractTimestamp(Reading reading, long previous) {
                    return reading.getAt();
                  }
                }));
  }
}
