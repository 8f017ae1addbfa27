package com.acme.devices;

import lombok.RequiredArgsConstructor;
import org.apache.flink.cep.pattern.conditions.SimpleCondition;

@RequiredArgsConstructor
class Mentions extends SimpleCondition<String> {
  private final String word;

  @Override
  public boolean filter(String event) {
    return event.contains(word);
  }
}
