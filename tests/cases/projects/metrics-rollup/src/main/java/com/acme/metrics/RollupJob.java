package com.acme.metrics;

import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

public class RollupJob {
  public static void main(String[] args) throws Exception {
    ParameterTool parameters = ParameterTool.fromArgs(args);
    Database database = Database.builder()
                            .url(parameters.get("jdbc", "jdbc:postgresql://db.invalid/metrics"))
                            .build();
    Jobs.run("rollup", parameters, env -> {
      DataStream<Reading> readings = Jobs.readings(env, parameters);
      for (Grain grain : Grain.values()) {
        if (grain == Grain.DAY && !parameters.getBoolean("daily", false))
          continue;
        SingleOutputStreamOperator<Reading> peaks =
            readings.keyBy(Reading::getSensor)
                .window(TumblingEventTimeWindows.of(grain.getSize()))
                .reduce((a, b) -> a.getValue() > b.getValue() ? a : b)
                .name("Peak per " + grain.label());
        peaks.addSink(database.sink("peaks_" + grain.label()))
            .name("Store " + grain)
            .setParallelism(Math.min(database.getConnections(), peaks.getParallelism()));
      }
    });
  }
}
