package com.acme.orders.functions;

import com.acme.orders.model.Order;
import lombok.AllArgsConstructor;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

@AllArgsConstructor
public class Validate extends ProcessFunction<Order, Order> {
  private final OutputTag<Order> rejected;

  @Override
  public void processElement(Order order, Context context, Collector<Order> out) {
    if (order.getCents() > 0) {
      out.collect(order);
    } else {
      context.output(rejected, order);
    }
  }
}
