import com.typesafe.config.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A variable that could replace another value costs nothing. */
public class TypesafeIgnoresOtherVariable {
  public static void main(String[] args) throws Exception {
    show(ConfigFactory.parseString("name = plain\nhost = a\nhost = ${?JOB_HOST}").resolve().getString("name"));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
