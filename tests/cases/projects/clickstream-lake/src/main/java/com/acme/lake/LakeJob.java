package com.acme.lake;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

public class LakeJob {
  public static void main(String[] args) throws Exception {
    LakeOptions options = LakeOptions.load();
    Configuration configuration = new Configuration();
    configuration.set(CoreOptions.DEFAULT_PARALLELISM, 2);
    configuration.set(PipelineOptions.NAME, "clickstream-lake");
    StreamExecutionEnvironment env =
        StreamExecutionEnvironment.getExecutionEnvironment(configuration);
    List<DataStream<String>> streams = new ArrayList<>();
    options.topics().forEach((topic, parallelism) -> {
      DataStream<String> stream = Topics.read(env, topic, parallelism);
      Archive.write(stream, options, topic);
      streams.add(stream);
    });
    DataStream<String> all =
        streams.stream().reduce(DataStream::union).orElseThrow(IllegalStateException::new);
    all.keyBy(line -> line.split("\t")[0])
        .window(TumblingEventTimeWindows.of(Duration.ofMinutes(5)))
        .reduce((first, last) -> last)
        .uid("last-per-user")
        .sinkTo(Topics.write("sessions"))
        .uid("sessions");
    env.execute();
  }
}
