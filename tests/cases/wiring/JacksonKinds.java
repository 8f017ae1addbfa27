import java.util.*;
import lombok.*;
import lombok.extern.jackson.Jacksonized;
import com.fasterxml.jackson.annotation.*;
import com.fasterxml.jackson.core.type.*;
import com.fasterxml.jackson.databind.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Subtypes by name, enums, records, Lombok's classes and maps. */
public class JacksonKinds {
  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
  @JsonSubTypes({@JsonSubTypes.Type(value = Trim.class, name = "trim"), @JsonSubTypes.Type(value = Pad.class, name = "pad")})
  public interface Step {
    String label();
  }

  public static class Trim implements Step {
    public int keep;

    public String label() {
      return "trim" + keep;
    }
  }

  public static class Pad implements Step {
    public String label() {
      return "pad";
    }
  }

  public enum Mode { FAST, SAFE }

  @Data
  public static class Layout {
    private List<Step> steps;
    private Mode mode = Mode.FAST;
    @JsonAlias("lanes") private Map<String, Integer> widths;
  }

  @Value
  @Builder
  @Jacksonized
  public static class Target {
    String topic;
    @Builder.Default int width = 3;
  }

  public static void main(String[] args) throws Exception {
    ObjectMapper mapper = new ObjectMapper();
    Layout layout = mapper.readValue(
        "{\"steps\": [{\"type\": \"pad\"}, {\"keep\": 2, \"type\": \"trim\"}], \"mode\": \"SAFE\", \"lanes\": {\"a\": 5}}",
        Layout.class);
    List<Target> targets = mapper.readValue("[{\"topic\": \"out\"}]", new TypeReference<List<Target>>() {});
    Map<String, Object> plain = mapper.readerFor(Map.class).readValue("{\"n\": 7}");
    show(layout.getSteps().get(0).label(), layout.getSteps().get(1).label(), layout.getMode(), layout.getWidths(),
        targets.get(0).getTopic(), targets.get(0).getWidth(), plain.get("n"));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
