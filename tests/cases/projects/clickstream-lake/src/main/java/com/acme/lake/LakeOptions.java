package com.acme.lake;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigOptions;
import org.apache.flink.configuration.Configuration;

class LakeOptions {
  static final ConfigOption<String> ROOT =
      ConfigOptions.key("lake.root").stringType().noDefaultValue();
  static final ConfigOption<Boolean> COMPACT =
      ConfigOptions.key("lake.compact").booleanType().defaultValue(false);

  final Configuration values = new Configuration();
  private final Properties file = new Properties();

  static LakeOptions load() throws IOException {
    LakeOptions options = new LakeOptions();
    try (Reader reader = new InputStreamReader(
             Thread.currentThread().getContextClassLoader().getResourceAsStream("lake.properties"),
             StandardCharsets.UTF_8)) {
      options.file.load(reader);
    }
    for (String key : options.file.stringPropertyNames())
      options.values.setString(key, options.file.getProperty(key));
    return options;
  }

  Map<String, Integer> topics() {
    return file.stringPropertyNames()
        .stream()
        .filter(key -> key.startsWith("topic."))
        .collect(Collectors.toMap(key
            -> key.substring("topic.".length()),
            key -> Integer.parseInt(file.getProperty(key))));
  }
}
