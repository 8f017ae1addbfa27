package com.acme.devices;

import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.windowing.time.Time;

public class AlertJob extends KafkaJob {
  public static void main(String[] args) throws Exception {
    new AlertJob().start(args);
  }

  @Override
  DataStream<String> transform(DataStream<String> events) {
    Pattern<String, ?> overheating = Pattern.<String>begin("warm")
                                         .where(new Mentions("warm"))
                                         .next("hot")
                                         .where(new Mentions("hot"))
                                         .within(Time.seconds(30));
    return CEP.pattern(events.keyBy(event -> event.substring(0, 8)), overheating)
        .select(match -> match.get("hot").get(0), Types.STRING);
  }
}
