package com.acme.fraud.config;

import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.kafka.clients.consumer.ConsumerConfig;

public class Settings {
  private final Map<String, Object> values = new HashMap<>();

  public static Settings from(String[] args) {
    ParameterTool tool = ParameterTool.fromArgs(args);
    Settings settings = new Settings();
    for (Setting<?> setting : Setting.ALL) {
      settings.values.put(setting.getName(),
          tool.has(setting.getName()) ? setting.getParser().apply(tool.get(setting.getName()))
                                      : setting.getFallback());
    }
    return settings;
  }

  @SuppressWarnings("unchecked")
  public <T> T get(Setting<T> setting) {
    return (T) values.get(setting.getName());
  }

  public Properties kafka() {
    Properties properties = new Properties();
    properties.put(ConsumerConfig.BOOTSTRAP_SERVERS_CONFIG, get(Setting.BROKERS));
    properties.put(ConsumerConfig.GROUP_ID_CONFIG, "fraud");
    return properties;
  }
}
