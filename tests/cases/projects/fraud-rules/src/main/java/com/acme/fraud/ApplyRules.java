package com.acme.fraud;

import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.functions.co.KeyedBroadcastProcessFunction;
import org.apache.flink.util.Collector;

class ApplyRules extends KeyedBroadcastProcessFunction<String, String, String, String> {
  private ValueState<Long> total;

  @Override
  public void open(Configuration configuration) {
    total = getRuntimeContext().getState(new ValueStateDescriptor<>("total", Long.class));
  }

  @Override
  public void processElement(String payment, ReadOnlyContext context, Collector<String> out)
      throws Exception {
    if (total.value() != null && context.getBroadcastState(RulesPipeline.RULES).contains(payment))
      out.collect(payment);
  }

  @Override
  public void processBroadcastElement(String rule, Context context, Collector<String> out)
      throws Exception {
    context.getBroadcastState(RulesPipeline.RULES).put(rule, rule);
  }
}
