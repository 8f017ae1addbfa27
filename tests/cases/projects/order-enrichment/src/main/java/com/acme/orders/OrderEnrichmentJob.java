package com.acme.orders;

import com.acme.orders.common.BaseJob;
import com.acme.orders.common.Kafka;
import com.acme.orders.functions.LookUpCustomer;
import com.acme.orders.functions.Validate;
import com.acme.orders.model.Order;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import lombok.extern.slf4j.Slf4j;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.OutputTag;

@Slf4j
public class OrderEnrichmentJob extends BaseJob {
  private static final OutputTag<Order> REJECTED = new OutputTag<Order>("rejected") {};

  public static void main(String[] args) throws Exception {
    new OrderEnrichmentJob().run(args);
  }

  @Override
  protected void define(StreamExecutionEnvironment env, ParameterTool parameters) {
    Kafka kafka = new Kafka(parameters);
    WatermarkStrategy<Order> watermarks =
        WatermarkStrategy
            .<Order>forBoundedOutOfOrderness(Duration.ofSeconds(parameters.getLong("lateness", 5)))
            .withTimestampAssigner((order, previous) -> order.getPlacedAt())
            .withIdleness(Duration.ofMinutes(1));
    SingleOutputStreamOperator<Order> valid =
        named(env.fromSource(kafka.source("orders", Order.class), watermarks, "orders")
                  .uid("orders")
                  .process(new Validate(REJECTED)),
            "validate");
    SingleOutputStreamOperator<Order> enriched =
        named(AsyncDataStream.unorderedWait(valid.keyBy(Order::getCustomer),
                  new LookUpCustomer(parameters.get("customers.url", "http://customers.invalid")),
                  5, TimeUnit.SECONDS),
            "enrich")
            .setParallelism(parameters.getInt("enrich.parallelism", env.getParallelism()));
    enriched.sinkTo(kafka.sink("enriched", DeliveryGuarantee.EXACTLY_ONCE))
        .name("enriched")
        .uid("enriched");
    valid.getSideOutput(REJECTED)
        .sinkTo(kafka.sink("rejected", DeliveryGuarantee.AT_LEAST_ONCE))
        .name("rejected");
    if (parameters.getBoolean("audit.enabled")) {
      log.info("Auditing {}", getClass().getSimpleName());
      named(enriched.map(Order::toString), "audit").slotSharingGroup("audit").print();
    }
  }
}
