import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigValueFactory;
import java.util.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A Config that the job changes before it reads it. */
public class TypesafeChanges {
  public enum Mode { FAST, SAFE }

  public static void main(String[] args) throws Exception {
    Config base = ConfigFactory.parseString("job { width = 2, mode = SAFE, sink.topic = out }");
    Config wider = base.withValue("job.width", ConfigValueFactory.fromAnyRef(5));
    show(wider.getInt("job.width"), base.getInt("job.width"), base.getEnum(Mode.class, "job.mode"),
        base.withoutPath("job.sink").hasPath("job.sink.topic"), base.atPath("a.b").getInt("a.b.job.width"),
        base.getConfig("job").isEmpty(), base.getValue("job.width").unwrapped(), base.getAnyRef("job.sink.topic"));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
