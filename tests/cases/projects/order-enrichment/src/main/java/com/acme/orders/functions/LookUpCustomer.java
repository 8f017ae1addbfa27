package com.acme.orders.functions;

import com.acme.orders.model.Order;
import java.util.Collections;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lombok.extern.slf4j.Slf4j;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.functions.async.ResultFuture;
import org.apache.flink.streaming.api.functions.async.RichAsyncFunction;

@Slf4j
public class LookUpCustomer extends RichAsyncFunction<Order, Order> {
  private final String url;
  private transient ExecutorService pool;

  public LookUpCustomer(String url) {
    this.url = Objects.requireNonNull(url);
  }

  @Override
  public void open(Configuration configuration) {
    pool = Executors.newFixedThreadPool(4);
  }

  @Override
  public void asyncInvoke(Order order, ResultFuture<Order> result) {
    log.debug("Asking {}", url);
    pool.submit(() -> result.complete(Collections.singleton(order)));
  }
}
