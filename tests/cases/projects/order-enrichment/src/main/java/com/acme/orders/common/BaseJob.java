package com.acme.orders.common;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.streaming.api.CheckpointingMode;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public abstract class BaseJob {
  protected abstract void define(StreamExecutionEnvironment env, ParameterTool parameters);

  public final void run(String[] args) throws Exception {
    ParameterTool given = ParameterTool.fromArgs(args);
    ParameterTool parameters = load("application")
                                   .mergeWith(load("application-" + given.get("profile", "dev")))
                                   .mergeWith(given);
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(parameters.getInt("job.parallelism"));
    env.enableCheckpointing(TimeUnit.MINUTES.toMillis(1), CheckpointingMode.EXACTLY_ONCE);
    env.getConfig().setGlobalJobParameters(parameters);
    define(env, parameters);
    env.execute(getClass().getSimpleName());
  }

  protected static <T> SingleOutputStreamOperator<T> named(
      SingleOutputStreamOperator<T> operator, String name) {
    return operator.name(name).uid(String.format("orders-%s-v1", name));
  }

  private static ParameterTool load(String name) throws IOException {
    try (InputStream input = BaseJob.class.getResourceAsStream("/" + name + ".properties")) {
      return input == null ? ParameterTool.fromMap(Collections.emptyMap())
                           : ParameterTool.fromPropertiesFile(input);
    }
  }
}
