import java.util.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Lists, sets, queues and arrays. */
public class Lists {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  enum Stage { PARSE, ENRICH, LOAD }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    List<String> names = new ArrayList<>(Arrays.asList("c", "a"));
    names.add("b");
    names.add(0, "z");
    names.addAll(List.of("y", "a"));
    show(names, names.size(), names.get(1), names.indexOf("a"), names.contains("q"),
        names.subList(1, 3));
    names.remove("a");
    names.remove(0);
    names.removeIf(name -> name.equals("y"));
    Collections.sort(names);
    show(names, names.equals(List.of("a", "b", "c")), Collections.max(names),
        names.toArray(new String[0]).length);
    names.sort(Comparator.reverseOrder());
    names.replaceAll(String::toUpperCase);
    for (Iterator<String> rest = names.iterator(); rest.hasNext();) {
      if (rest.next().equals("B"))
        rest.remove();
    }
    show(Collections.unmodifiableList(names), Collections.nCopies(2, "n"),
        Collections.singletonList(1), Collections.emptyList());
    show(new HashSet<>(Arrays.asList("orders", "users", "clicks", "payments", "users")),
        new TreeSet<>(Arrays.asList(3, 1, 2)), new LinkedHashSet<>(Arrays.asList(3, 1, 3)));
    Deque<Integer> queue = new ArrayDeque<>();
    queue.add(1);
    queue.push(2);
    queue.offerLast(3);
    show(queue.poll(), queue.peekLast(), queue.pop(), queue.size());
    int[] sizes = {3, 1, 2};
    Arrays.sort(sizes);
    long[] filled = new long[2];
    Arrays.fill(filled, 7);
    show(Arrays.toString(sizes), Arrays.toString(Arrays.copyOf(sizes, 4)), Arrays.toString(filled),
        sizes.clone()[2]);
    try {
      names.get(9);
    } catch (IndexOutOfBoundsException error) {
      show(error.getMessage());
    }
    show(new ArrayList<String>() {
      {
        add("double");
        add("brace");
      }
    }, EnumSet.of(Stage.LOAD, Stage.PARSE), EnumSet.allOf(Stage.class));

    env.execute();
  }
}
