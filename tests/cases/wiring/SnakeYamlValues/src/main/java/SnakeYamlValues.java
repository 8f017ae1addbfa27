import java.io.*;
import java.util.*;
import org.yaml.snakeyaml.*;
import org.yaml.snakeyaml.constructor.Constructor;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** YAML 1.1's scalars, anchors and merges, and JavaBeans. */
public class SnakeYamlValues {
  public enum Mode { FAST, SAFE }

  public static class Step {
    public String name;
    public int width = 1;
    public Mode mode;
  }

  public static class Layout {
    private List<Step> steps;
    public String version;

    public List<Step> getSteps() {
      return steps;
    }

    public void setSteps(List<Step> steps) {
      this.steps = steps;
    }
  }

  static InputStream open(String name) {
    return SnakeYamlValues.class.getResourceAsStream(name);
  }

  public static void main(String[] args) throws Exception {
    Map<Object, Object> plain = new Yaml().load(new InputStreamReader(open("/plain.yml")));
    Layout layout = new Yaml().loadAs(open("/layout.yml"), Layout.class);
    Layout again = new Yaml(new Constructor(Layout.class, new LoaderOptions())).load(open("/layout.yml"));
    List<Object> documents = new ArrayList<>();
    for (Object document : new Yaml().loadAll("a: 1\n---\n[b]")) documents.add(document);
    show(plain, plain.get(7), plain.get("big") instanceof Long, layout.version, layout.getSteps().get(0).mode,
        layout.getSteps().get(1).width, again.getSteps().get(1).name, documents);
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
