import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The facts of all releases, merged, and their text. core/classes/table/class_table.cpp describes the format.
 * In a fact, a class is named as {binary.name}.
 */
final class Table {
  static final Pattern REFERENCE = Pattern.compile("\\{([^}]+)}((?:\\[])*)");

  /** Among classes of one simple name, the one that a job most likely means comes first. */
  private static final List<String> PREFERRED = List.of("java.lang.",
      "org.apache.flink.streaming.api.", "java.util.function.", "org.apache.flink.cep.",
      "java.util.", "java.time.", "org.apache.flink.api.connector.sink2.", "org.apache.flink.api.",
      "org.apache.flink.configuration.", "org.apache.flink.core.", "org.apache.flink.util.",
      "java.", "com.fasterxml.", "com.google.", "org.slf4j.", "org.apache.flink.", "");

  private static final class Entry {
    int releases;
    int dimensions;
    boolean isPublic;
    /** Its place among the classes of its simple name. */
    int rank;
    final Map<String, Integer> facts = new LinkedHashMap<>();
  }

  private final Map<String, Entry> entries = new HashMap<>();

  void add(String className, boolean isPublic, int release, List<String> facts) {
    Entry entry = entries.computeIfAbsent(className, name -> new Entry());
    entry.isPublic |= isPublic;
    entry.releases |= 1 << release;
    for (String fact : facts) entry.facts.merge(fact, 1 << release, (a, b) -> a | b);
  }

  String text(int releaseCount) {
    Map<String, List<String>> bySimpleName = new TreeMap<>();
    for (String name : entries.keySet()) {
      bySimpleName.computeIfAbsent(simpleName(name), key -> new ArrayList<>()).add(name);
    }
    for (List<String> names : bySimpleName.values()) {
      names.sort(Comparator.comparing((String name) -> !entries.get(name).isPublic)
                     .thenComparingInt(Table::preference)
                     .thenComparingInt(String::length)
                     .thenComparing(name -> name));
      for (int i = 0; i < names.size(); i++) entries.get(names.get(i)).rank = i;
    }
    // The classes of a package are alike, so this order compresses best.
    List<String> order = entries.keySet().stream().sorted().toList();
    List<String> bodies =
        order.stream().map(name -> body(entries.get(name), releaseCount)).toList();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < order.size(); i++) {
      text.append(order.get(i)).append("[]".repeat(entries.get(order.get(i)).dimensions));
      text.append(bodies.get(i)).append('\n');
    }
    return text.toString();
  }

  private static String simpleName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static int preference(String name) {
    int place = 0;
    while (!name.startsWith(PREFERRED.get(place))) place++;
    return place;
  }

  private String body(Entry entry, int releaseCount) {
    StringBuilder text = new StringBuilder();
    if (entry.rank > 0) text.append(" #").append(entry.rank);
    if (entry.releases != (1 << releaseCount) - 1)
      text.append(" @").append(Integer.toHexString(entry.releases));
    entry.facts.forEach((fact, releases) -> {
      text.append(' ').append(REFERENCE.matcher(fact).replaceAll(match -> {
        Entry target = entries.get(match.group(1));
        if (target == null)
          return Matcher.quoteReplacement("?" + match.group(1) + match.group(2));
        target.dimensions = Math.max(target.dimensions, match.group(2).length() / 2);
        String rank = target.rank > 0 ? "#" + target.rank : "";
        return Matcher.quoteReplacement(simpleName(match.group(1)) + rank + match.group(2));
      }));
      if (releases != entry.releases)
        text.append('@').append(Integer.toHexString(releases));
    });
    return text.toString();
  }
}
