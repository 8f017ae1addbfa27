package com.acme.metrics;

import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.apache.flink.streaming.api.windowing.time.Time;

@Getter
@RequiredArgsConstructor
enum Grain {
  MINUTE(Time.minutes(1)),
  HOUR(Time.hours(1)),
  DAY(Time.days(1));

  private final Time size;

  String label() {
    return name().toLowerCase();
  }
}
