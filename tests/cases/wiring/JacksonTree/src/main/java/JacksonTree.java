import java.util.*;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.*;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A tree read from YAML, where an alias is only its name. */
public class JacksonTree {
  public static class Step {
    public String name;
    public int width = 1;
  }

  public static void main(String[] args) throws Exception {
    ObjectMapper mapper = new ObjectMapper(new YAMLFactory());
    JsonNode root = mapper.readTree(JacksonTree.class.getClassLoader().getResource("job.yaml"));
    List<String> seen = new ArrayList<>();
    for (JsonNode step : root.get("steps")) seen.add(step.get("name").asText() + step.path("width").asInt(7));
    root.fieldNames().forEachRemaining(seen::add);
    for (Iterator<Map.Entry<String, JsonNode>> each = root.get("limits").fields(); each.hasNext(); ) {
      Map.Entry<String, JsonNode> limit = each.next();
      seen.add(limit.getKey() + "=" + limit.getValue().asText() + limit.getValue().isTextual());
    }
    show(seen, root.has("absent"), root.get("absent") == null, root.path("absent").path("more").asText("none"),
        root.at("/steps/1/name").textValue(), root.get("steps").size(), root.get("strict").asBoolean(),
        root.get("copy").asText(), root.get("limits").get("text").asLong(), root.get("limits").get("text").intValue(),
        root.hasNonNull("void"), mapper.treeToValue(root.get("steps").get(0), Step.class).width);
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
