import java.util.Arrays;
import org.apache.flink.api.common.InvalidProgramException;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

import org.apache.flink.connector.base.DeliveryGuarantee;

/** The cleaner before 1.18 enters an enum's fields, and Flink's own enums hold a description. */
public class DescribedEnums {
  static class Holder implements MapFunction<Long, Long> {
    final Object held;

    Holder(Object held) {
      this.held = held;
    }

    public Long map(Long number) {
      return number;
    }
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    for (Object held : Arrays.asList(DeliveryGuarantee.NONE, env.getConfig(), env.getCheckpointConfig())) {
      DataStream<Long> numbers = env.fromSequence(1, 2);
      try {
        numbers.map(new Holder(held)).name("accepted");
      } catch (InvalidProgramException error) {
        numbers.print().name(error.getCause().getMessage());
      }
    }
    env.execute();
  }
}
