import java.util.*;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.Constructor;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A document bound to beans, by each way of naming the class. */
public class SnakeYamlBeans {
  public static class Step {
    public String name;
    public int width = 1;
  }

  public static class Layout {
    private List<Step> steps;

    public List<Step> getSteps() {
      return steps;
    }

    public void setSteps(List<Step> steps) {
      this.steps = steps;
    }
  }

  public static void main(String[] args) throws Exception {
    String text = "steps:\n- name: trim\n  width: 2\n- name: pad\n";
    Layout named = new Yaml().loadAs(text, Layout.class);
    Layout built = new Yaml(new Constructor(Layout.class, new LoaderOptions())).load(text);
    Map<String, Object> safe = new Yaml(new SafeConstructor(new LoaderOptions())).load(text);
    show(named.getSteps().get(0).width, built.getSteps().get(1).name, built.getSteps().get(1).width, safe);
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
