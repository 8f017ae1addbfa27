import com.google.common.base.Strings;
import com.google.common.collect.*;
import java.util.*;
import org.apache.commons.lang3.StringUtils;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.PropertiesUtil;

/** The helpers of Guava, Commons Lang and Flink. */
public class Helpers {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    show(ImmutableList.<String>builder().add("b", "a").addAll(List.of("c")).build(),
        ImmutableMap.<String, Integer>builder().put("z", 1).put("a", 2).build(),
        ImmutableSet.of(3, 1, 3));
    show(Lists.newArrayList("a", "b"), Sets.newHashSet(List.of("orders", "users")).size(),
        Maps.newHashMap().isEmpty(), Strings.isNullOrEmpty(""), Strings.nullToEmpty(null));
    show(StringUtils.isBlank(" "), StringUtils.isNotEmpty(" "),
        StringUtils.defaultIfBlank(null, "x"), StringUtils.trimToNull(" "),
        StringUtils.capitalize("job"), StringUtils.join(List.of(1, 2), "-"),
        StringUtils.equals(null, null));
    Properties properties = new Properties();
    properties.setProperty("shards", "3");
    show(PropertiesUtil.getInt(properties, "shards", 1),
        PropertiesUtil.getLong(properties, "missing", 2));

    env.execute();
  }
}
