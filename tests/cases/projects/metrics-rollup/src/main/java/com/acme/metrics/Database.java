package com.acme.metrics;

import lombok.Builder;
import lombok.Getter;
import org.apache.flink.connector.jdbc.JdbcConnectionOptions;
import org.apache.flink.connector.jdbc.JdbcExecutionOptions;
import org.apache.flink.connector.jdbc.JdbcSink;
import org.apache.flink.streaming.api.functions.sink.SinkFunction;

@Getter
@Builder
class Database {
  private final String url;
  @Builder.Default private final int connections = 2;

  SinkFunction<Reading> sink(String table) {
    return JdbcSink.sink("INSERT INTO " + table + " VALUES (?, ?)",
        (statement, reading)
            -> {
          statement.setString(1, reading.getSensor());
          statement.setDouble(2, reading.getValue());
        },
        JdbcExecutionOptions.builder().withBatchSize(500).build(),
        new JdbcConnectionOptions.JdbcConnectionOptionsBuilder()
            .withUrl(url)
            .withDriverName("org.postgresql.Driver")
            .build());
  }
}
