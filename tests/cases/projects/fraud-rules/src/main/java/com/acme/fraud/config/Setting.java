package com.acme.fraud.config;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import lombok.Value;

@Value
public class Setting<T> {
  public static final Setting<String> BROKERS =
      new Setting<>("brokers", "kafka.invalid:9092", text -> text);
  public static final Setting<String> RULES_SOURCE =
      new Setting<>("rules-source", "socket", String::trim);
  public static final Setting<String> ALERT_SINKS =
      new Setting<>("alert-sinks", "stdout", Function.identity());
  public static final Setting<Integer> SOURCE_PARALLELISM =
      new Setting<>("source-parallelism", 1, Integer::valueOf);
  static final List<Setting<?>> ALL =
      Arrays.asList(BROKERS, RULES_SOURCE, ALERT_SINKS, SOURCE_PARALLELISM);

  String name;
  T fallback;
  Function<String, T> parser;
}
