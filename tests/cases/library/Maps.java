import java.io.*;
import java.util.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A HashMap's order decides the order of the operators that a loop over it makes. */
public class Maps {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  static class Key {
    final String name;
    Key(String name) {
      this.name = name;
    }
    @Override
    public boolean equals(Object other) {
      return other instanceof Key && Objects.equals(name, ((Key) other).name);
    }
    @Override
    public int hashCode() {
      return Objects.hash(name);
    }
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    Map<String, Integer> topics = new HashMap<>();
    for (String topic :
        "orders users clicks payments refunds carts views logins errors audits alerts rules scores tags"
            .split(" ")) {
      topics.put(topic, topic.length());
      if (topics.size() % 6 == 1)
        show(topics);
    }
    for (Map.Entry<String, Integer> entry : new TreeMap<>(topics).entrySet()) {
      if (entry.getValue() == 4)
        show(entry.getKey(), entry);
    }
    topics.keySet().forEach(topic -> show(topic));
    Map<Integer, String> small = new HashMap<>(2);
    small.put(17, "a");
    small.put(2, "b");
    small.put(-1, "c");
    show(small, new HashMap<>(small), small.values(), small.containsValue("b"), small.remove(2),
        small.getOrDefault(2, "none"));
    Map<String, List<Integer>> groups = new LinkedHashMap<>();
    groups.computeIfAbsent("z", key -> new ArrayList<>()).add(1);
    groups.computeIfAbsent("a", key -> new ArrayList<>()).add(2);
    groups.computeIfAbsent("z", key -> new ArrayList<>()).add(3);
    groups.forEach((key, values) -> show(key, values));
    show(topics.merge("tags", 10, Integer::sum), topics.putIfAbsent("tags", 0),
        topics.compute("new", (key, old) -> old == null ? 1 : 2));
    Map<Key, String> byKey = new HashMap<>();
    byKey.put(new Key("a"), "first");
    byKey.put(new Key("a"), "second");
    show(byKey.size(), byKey.get(new Key("a")), Map.of("k", 1).get("k"),
        Map.ofEntries(Map.entry("e", 2)).get("e"));
    Properties many = new Properties();
    for (int i = 0; i < 30; i++) many.setProperty("key." + i * 7, "");
    Map<String, Integer> filled = new HashMap<>();
    filled.putAll(new TreeMap<>(Map.of("orders", 1, "users", 2, "clicks", 3)));
    show(many.keySet(), many.stringPropertyNames(), filled);
    Properties properties = new Properties();
    properties.load(new StringReader("# note\na = 1\nb:two \\\n  lines\nc\\ d=\\u4e2d\ne"));
    properties.put("number", 5);
    show(properties.getProperty("a"), properties.getProperty("b"), properties.getProperty("c d"),
        properties.getProperty("e"), properties.getProperty("number", "not text"));

    env.execute();
  }
}
