package com.acme.fraud;

import com.acme.fraud.config.Setting;
import com.acme.fraud.config.Settings;
import com.acme.fraud.io.Endpoints;
import lombok.AllArgsConstructor;
import org.apache.flink.api.common.restartstrategy.RestartStrategies;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.BroadcastStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.timestamps.BoundedOutOfOrdernessTimestampExtractor;
import org.apache.flink.streaming.api.windowing.time.Time;

@AllArgsConstructor
public class RulesPipeline {
  public static final MapStateDescriptor<String, String> RULES =
      new MapStateDescriptor<>("rules", Types.STRING, Types.STRING);

  private final Settings settings;

  public void run() throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setRestartStrategy(RestartStrategies.fixedDelayRestart(3, 1000));
    BroadcastStream<String> rules =
        Endpoints.read(env, settings, settings.get(Setting.RULES_SOURCE), "rules")
            .setParallelism(1)
            .broadcast(RULES);
    DataStream<String> alerts =
        Endpoints.read(env, settings, "kafka", "payments")
            .setParallelism(settings.get(Setting.SOURCE_PARALLELISM))
            .assignTimestampsAndWatermarks(
                new BoundedOutOfOrdernessTimestampExtractor<String>(Time.seconds(2)) {
                  @Override
                  public long extractTimestamp(String payment) {
                    return Long.parseLong(payment.split(",")[0]);
                  }
                })
            .keyBy(payment -> payment.split(",")[1])
            .connect(rules)
            .process(new ApplyRules())
            .name("Apply rules")
            .uid("apply-rules");
    for (String sink : settings.get(Setting.ALERT_SINKS).split(",")) {
      Endpoints.write(alerts, settings, sink).name("Alerts to " + sink.toLowerCase());
    }
    env.execute("Fraud rules");
  }
}
