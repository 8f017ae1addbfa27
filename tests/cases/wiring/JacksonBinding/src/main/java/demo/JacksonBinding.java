package demo;

import java.util.*;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.*;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.type.TypeReference;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.*;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.annotation.JsonNaming;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.json.JsonMapper;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Which members are properties, and how values are converted. */
public class JacksonBinding {
  static final String WIDTH = "job-width";

  enum Mode { FAST, SAFE }

  record Range(int from, @JsonProperty("until") long to) {}

  static class Fixed {
    final String name;
    final int size;

    @JsonCreator
    Fixed(@JsonProperty("name") String name, @JsonProperty("size") int size) {
      this.name = name + "!";
      this.size = size;
    }
  }

  @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
  @JsonIgnoreProperties(ignoreUnknown = true)
  static class Snake {
    public int maxURLCount;
    private int hidden = 1;
  }

  static class Box<T> {
    public T content;
  }

  static class Layout extends Box<Fixed> {
    @JsonProperty(WIDTH) private int width;
    @JsonAlias({"title", "caption"}) public String label;
    @JsonIgnore public int skipped = 5;
    private double ratio;
    private String url;
    public String version;
    public long fromText;
    public Mode mode;
    public Range range;
    public Snake snake;
    public int[] sizes;
    public Set<String> tags;
    public Map<Integer, List<Mode>> byNumber;
    public Object anything;
    public Integer nothing = 3;

    public double getRatio() {
      return ratio;
    }

    private void setURL(String url) {
      this.url = url.toUpperCase();
    }
  }

  public static void main(String[] args) throws Exception {
    ObjectMapper mapper = new ObjectMapper();
    Layout layout = mapper.readValue(JacksonBinding.class.getResourceAsStream("layout.json").readAllBytes(), Layout.class);
    List<Range> ranges = mapper.readValue("[{\"from\": 1}]", new TypeReference<List<Range>>() {});
    List<Range> again = mapper.readValue("[{\"until\": 2}]", mapper.getTypeFactory().constructCollectionType(List.class, Range.class));
    ObjectMapper lenient = JsonMapper.builder().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES).build();
    show(layout.width, layout.label, layout.skipped, layout.ratio, layout.url, layout.version, layout.fromText,
        layout.mode, layout.range, layout.snake.maxURLCount, layout.snake.hidden, layout.sizes[1], layout.tags,
        layout.byNumber, layout.anything, layout.nothing, layout.content.name, layout.content.size, ranges, again,
        lenient.readValue("{\"other\": 1, \"from\": 8}", Range.class), mapper.convertValue(Map.of("from", "6"), Range.class));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
