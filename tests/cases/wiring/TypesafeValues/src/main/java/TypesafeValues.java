import com.typesafe.config.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** HOCON's syntax, its references, and the order of the files. */
public class TypesafeValues {
  public static void main(String[] args) throws Exception {
    Config all = ConfigFactory.load();
    Config job = all.getConfig("job");
    List<String> steps = new ArrayList<>();
    for (Config step : job.getConfigList("steps")) steps.add(step.getString("name") + step.hasPath("width"));
    Config own = ConfigFactory.parseString("job.width = 9, twice = ${job.width}${job.width}").withFallback(all).resolve();
    show(job.getInt("width"), job.getInt("parse.width"), job.getString("title"), job.getStringList("topics"),
        job.getIntList("sizes"), job.getBoolean("strict"), job.getDuration("window"),
        job.getDuration("window", TimeUnit.SECONDS), job.getString("path"), job.getString("\"a.b\""),
        job.getString("version"), job.getLong("sink.batch"), job.getString("sink.kind"), job.hasPath("gone"),
        job.hasPath("absent"), job.getString("raw"), job.getString("url"), all.getString("shared.owner"),
        all.getString("from.properties"), steps, own.getInt("twice"), own.getInt("job.parse.width"),
        ConfigFactory.parseMap(Map.of("x.y", 5)).getConfig("x").getDouble("y"));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
