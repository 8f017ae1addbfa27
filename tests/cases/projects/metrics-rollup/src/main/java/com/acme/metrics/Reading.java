package com.acme.metrics;

import lombok.AllArgsConstructor;
import lombok.Builder;
import lombok.Data;
import lombok.NoArgsConstructor;

@Data
@Builder
@NoArgsConstructor
@AllArgsConstructor
public class Reading {
  private String sensor;
  private double value;
  private long at;

  static Reading parse(String line) {
    String[] parts = line.split(",");
    return Reading.builder()
        .sensor(parts[0])
        .value(Double.parseDouble(parts[1]))
        .at(Long.parseLong(parts[2]))
        .build();
  }
}
